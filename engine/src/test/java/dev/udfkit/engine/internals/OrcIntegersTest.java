package dev.udfkit.engine.internals;

import static org.assertj.core.api.Assertions.assertThat;

import dev.udfkit.engine.Engine;
import dev.udfkit.engine.Session;
import dev.udfkit.engine.SqlText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OrcIntegersTest {
    /** Stretches of every length and width that ORC encodes differently: repeats, steps, noise, outliers and NULLs. */
    private static List<String> stretches(Random random, boolean withNulls) {
        List<String> values = new ArrayList<>();
        while (values.size() < 60_000) {
            int shift = random.nextInt(64);
            int kind = random.nextInt(withNulls ? 6 : 4);
            long first = random.nextLong() >> shift;
            int length = 1 + random.nextInt(random.nextBoolean() ? 12 : 2500);
            for (int i = 0; i < length; i++) {
                long noise = random.nextLong() >> shift;
                values.add(String.valueOf(
                        switch (kind) {
                            case 0 -> first;
                            case 1 -> (first >> 1) + 3L * i;
                            case 2 -> noise;
                            case 3 -> i % 100 == 0 ? noise >> 8 : noise & 15;
                            case 4 -> random.nextInt(3) == 0 ? "NULL" : "1";
                            default -> "NULL";
                        }));
            }
        }
        return values;
    }

    @ParameterizedTest
    @CsvSource({"NONE, false", "ZLIB, false", "ZLIB, true"})
    void aVectorizedScanReadsWhatWasWritten(String codec, boolean withNulls, @TempDir Path folder) throws IOException {
        List<String> values = stretches(new Random(codec.length() + (withNulls ? 1 : 0)), withNulls);
        Path file = Files.write(folder.resolve("values"), values);
        try (Engine engine = Engine.open();
                Session session = engine.openSession()) {
            // Small blocks cut many runs in two.
            List<String> read = session.execute("""
                    CREATE TABLE lines (n bigint);
                    LOAD DATA LOCAL INPATH %s INTO TABLE lines;
                    CREATE TABLE t STORED AS ORC TBLPROPERTIES ('orc.compress'='%s', 'orc.compress.size'='4096') AS SELECT n FROM lines;
                    SET hive.fetch.task.conversion=none;
                    SELECT n FROM t WHERE n IS NULL OR n <> 7777777""".formatted(SqlText.string(file.toString()), codec))
                    .lines();
            assertThat(read).isEqualTo(values);
        }
    }
}
