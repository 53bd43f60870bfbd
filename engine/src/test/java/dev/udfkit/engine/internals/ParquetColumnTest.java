package dev.udfkit.engine.internals;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.udfkit.engine.Engine;
import dev.udfkit.engine.Session;
import dev.udfkit.engine.SqlException;
import dev.udfkit.engine.SqlText;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.apache.parquet.column.ParquetProperties.WriterVersion;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.io.LocalOutputFile;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParquetColumnTest {
    private static final int ROWS = 12_000;
    private static final MessageType SCHEMA = MessageTypeParser.parseMessageType("""
            message m {
              required int64 id; optional int32 i; optional int32 widened; optional int64 l; optional double d;
              optional binary s (UTF8); optional binary b; optional int32 happened (DATE);
              optional int32 unsigned (UINT_32); optional int64 narrowed;
            }""");

    private final Engine engine = Engine.open();
    private final Session session = engine.openSession();

    @TempDir
    Path folder;

    @AfterEach
    void close() {
        engine.close();
    }

    private ExampleParquetWriter.Builder writer() {
        return ExampleParquetWriter.builder(new LocalOutputFile(folder.resolve("t.parquet")))
                .withType(SCHEMA);
    }

    /** Stretches of repeats, few values, noise, scattered NULLs and only NULLs, each of which is stored differently. */
    private static void write(ExampleParquetWriter.Builder builder, Random random) throws IOException {
        try (ParquetWriter<Group> writer = builder.build()) {
            for (long id = 0; id < ROWS; ) {
                int kind = random.nextInt(5);
                int shift = random.nextInt(64);
                for (int left = 1 + random.nextInt(random.nextBoolean() ? 12 : 1500); left > 0 && id < ROWS; left--) {
                    Group row = new SimpleGroup(SCHEMA).append("id", id++);
                    long value = kind == 0 ? shift : kind == 1 ? random.nextInt(9) : random.nextLong() >> shift;
                    if (kind < 3 || (kind == 3 && random.nextBoolean())) {
                        row.append("i", (int) value)
                                .append("widened", (int) value)
                                .append("l", value)
                                .append("d", value / 7.0)
                                .append("s", value == 3 ? "" : "é" + value)
                                .append("b", Long.toHexString(value))
                                .append("happened", (int) (value % 700_000))
                                .append("unsigned", (int) value)
                                .append("narrowed", value);
                    }
                    writer.write(row);
                }
            }
        }
    }

    private List<String> read(boolean vectorized) {
        return session.execute("""
                CREATE EXTERNAL TABLE IF NOT EXISTS t (id bigint, i int, widened bigint, l bigint, d double, s string,
                  b binary, happened date, unsigned int, narrowed int) STORED AS PARQUET LOCATION %s;
                SET hive.fetch.task.conversion=none;
                SET hive.vectorized.execution.enabled=%s;
                SELECT * FROM t WHERE id >= 0""".formatted(SqlText.string(folder.toString()), vectorized))
                .lines();
    }

    @ParameterizedTest
    @CsvSource({
        "PARQUET_1_0, UNCOMPRESSED, 1000000, 20000",
        "PARQUET_1_0, SNAPPY,       4000,    333",
        "PARQUET_1_0, UNCOMPRESSED, 0,       1500",
        "PARQUET_2_0, GZIP,         1000000, 7",
        "PARQUET_2_0, UNCOMPRESSED, 4000,    1024",
        "PARQUET_2_0, SNAPPY,       0,       2500"
    })
    void aVectorizedScanGivesTheRowsOfHivesRowReader(
            WriterVersion version, CompressionCodecName codec, int dictionaryBytes, int rowsInPage) throws IOException {
        write(
                writer().withWriterVersion(version)
                        .withCompressionCodec(codec)
                        .withDictionaryEncoding(dictionaryBytes > 0)
                        .withDictionaryPageSize(Math.max(dictionaryBytes, 1))
                        .withPageRowCountLimit(rowsInPage)
                        .withMinRowCountForPageSizeCheck(1)
                        .withRowGroupSize(200_000L),
                new Random(rowsInPage));
        assertThat(read(true)).hasSize(ROWS).isEqualTo(read(false));
    }

    @Test
    void aLengthThatPassesTheEndOfItsPageFailsInOurReader() throws IOException {
        try (ParquetWriter<Group> writer = writer().withDictionaryEncoding(false)
                .withStatisticsEnabled(false)
                .build()) {
            writer.write(new SimpleGroup(SCHEMA).append("id", 1L).append("s", "needle"));
        }
        Path file = folder.resolve("t.parquet");
        byte[] bytes = Files.readAllBytes(file);
        bytes[new String(bytes, StandardCharsets.ISO_8859_1).indexOf("needle") - Integer.BYTES]++;
        Files.write(file, bytes);
        assertThatThrownBy(() -> read(true))
                .isInstanceOf(SqlException.class)
                .rootCause()
                .matches(cause -> Arrays.stream(cause.getStackTrace())
                        .anyMatch(frame -> frame.getClassName().equals(ParquetColumn.class.getName())));
    }
}
