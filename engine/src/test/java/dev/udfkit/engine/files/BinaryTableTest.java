package dev.udfkit.engine.files;

import static org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName.INT32;
import static org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName.INT64;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.udfkit.engine.SqlException;
import dev.udfkit.engine.SqlText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.generic.GenericRecordBuilder;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.io.LocalOutputFile;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimeUnit;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.Types;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BinaryTableTest extends Loading {
    private static final String TABLE = """
            id bigint, price decimal(5,2), d date, ts timestamp, tags array<string>, m map<string,int>, s struct<date:double>
            9007199254740993|1.50|1000-01-25|2024-07-25 10:30:00.123|["a","中"]|{"k":1}|{"date":0.5}""";

    @ParameterizedTest
    @ValueSource(strings = {"PARQUET", "ORC", "AVRO"})
    void theSchemaComesFromTheFile(String format) throws IOException {
        Path written = engine.folder().resolve("written-" + format);
        session.execute("CREATE TABLE " + format + "_source STORED AS " + format + " LOCATION "
                        + SqlText.string(written.toString()) + """
                         AS SELECT 9007199254740993L id, CAST(1.5 AS DECIMAL(5,2)) price, DATE '1000-01-25' d,
                          TIMESTAMP '2024-07-25 10:30:00.123' ts, array('a', '中') tags, map('k', 1) m,
                          named_struct('date', 0.5D) s""")
                .drain();
        assertThat(load(written)).isEqualTo(TABLE);

        byte[] bytes;
        try (Stream<Path> files = Files.list(written)) {
            bytes = Files.readAllBytes(
                    files.filter(file -> !file.getFileName().toString().startsWith("."))
                            .findFirst()
                            .orElseThrow());
        }
        Path file = folder.resolve("_a b." + format.toLowerCase(Locale.ROOT));
        assertThat(load(Files.write(file, bytes))).isEqualTo(TABLE);
        assertThat(load(file, "schema=id string")).isEqualTo(TABLE.replace("id bigint", "id string"));
        assertThatThrownBy(() -> load(file, "schema=id int")).hasMessageContaining("does not fit");

        Files.write(file, Arrays.copyOf(bytes, bytes.length - 20));
        assertThatThrownBy(() -> load(file))
                .isInstanceOf(SqlException.class)
                .hasMessageContaining("Cannot read this as " + format);
    }

    @Test
    void parquetFromOtherTools() throws IOException {
        MessageType schema = Types.buildMessage()
                .required(INT32)
                .as(LogicalTypeAnnotation.dateType())
                .named("First Day")
                .required(INT64)
                .as(LogicalTypeAnnotation.timestampType(true, TimeUnit.MICROS))
                .named("seen.at")
                .required(INT64)
                .as(LogicalTypeAnnotation.intType(64, false))
                .named("u")
                .repeated(INT32)
                .named("old_list")
                .named("row");
        Path file = folder.resolve("a.parquet");
        try (ParquetWriter<Group> writer = ExampleParquetWriter.builder(new LocalOutputFile(file))
                .withType(schema)
                .withCompressionCodec(CompressionCodecName.SNAPPY)
                .build()) {
            writer.write(new SimpleGroup(schema)
                    .append("First Day", (int) LocalDate.of(1, 1, 1).toEpochDay())
                    .append("seen.at", -1L)
                    .append("u", -1L)
                    .append("old_list", 7));
        }
        assertThat(load(file)).isEqualTo("""
                first_day date, seen_at timestamp, u decimal(20,0), old_list array<int>
                0001-01-01|1969-12-31 23:59:59.999999|18446744073709551615|[7]""");
    }

    @Test
    void avroFromOtherTools() throws IOException {
        Schema schema = new Schema.Parser().parse("""
                {"type": "record", "name": "row", "fields": [
                  {"name": "At", "type": ["null", {"type": "long", "logicalType": "timestamp-micros"}]},
                  {"name": "either", "type": ["null", "int", "string"]}]}""");
        Path file = folder.resolve("a.avro");
        try (DataFileWriter<Object> writer = new DataFileWriter<>(new GenericDatumWriter<>())) {
            writer.create(schema, file.toFile());
            writer.append(new GenericRecordBuilder(schema)
                    .set("At", 1L)
                    .set("either", "x")
                    .build());
        }
        assertThat(load(file))
                .isEqualTo("at timestamp, either uniontype<int,string>\n1970-01-01 00:00:00.000001|{1:\"x\"}");
    }
}
