package dev.udfkit.engine.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.udfkit.engine.SqlException;
import dev.udfkit.engine.SqlText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BinaryTableTest extends Loading {
    private static final String TABLE = """
            id bigint, price decimal(5,2), d date, ts timestamp, tags array<string>, m map<string,int>, s struct<date:double>
            9007199254740993|1.50|2024-01-25|2024-01-25 10:30:00.123|["a","中"]|{"k":1}|{"date":0.5}""";

    @ParameterizedTest
    @ValueSource(strings = {"PARQUET", "ORC", "AVRO"})
    void theSchemaComesFromTheFile(String format) throws IOException {
        Path written = engine.folder().resolve("written-" + format);
        session.execute("CREATE TABLE " + format + "_source STORED AS " + format + " LOCATION "
                        + SqlText.string(written.toString()) + """
                         AS SELECT 9007199254740993L id, CAST(1.5 AS DECIMAL(5,2)) price, DATE '2024-01-25' d,
                          TIMESTAMP '2024-01-25 10:30:00.123' ts, array('a', '中') tags, map('k', 1) m,
                          named_struct('date', 0.5D) s""")
                .drain();
        assertThat(load(written)).isEqualTo(TABLE);

        byte[] bytes;
        try (Stream<Path> files = Files.list(written)) {
            bytes = Files.readAllBytes(files.filter(file -> !file.getFileName().toString().startsWith("."))
                    .findFirst()
                    .orElseThrow());
        }
        Path file = folder.resolve("_a b." + format.toLowerCase(Locale.ROOT));
        assertThat(load(Files.write(file, bytes))).isEqualTo(TABLE);
        session.execute("DROP TABLE t").drain();
        assertThat(file).hasBinaryContent(bytes);

        Files.write(file, Arrays.copyOf(bytes, 40));
        assertThatThrownBy(() -> load(file)).isInstanceOf(SqlException.class).hasMessageContaining("not a whole " + format);
    }
}
