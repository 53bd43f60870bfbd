package dev.udfkit.benchmarks.groups;

import static java.util.stream.Collectors.joining;

import dev.udfkit.benchmarks.Bench;
import dev.udfkit.benchmarks.Contestants;
import dev.udfkit.benchmarks.Sessions;
import dev.udfkit.benchmarks.UdfkitHost;
import dev.udfkit.compatibility.Checkout;
import dev.udfkit.compatibility.Launch;
import dev.udfkit.engine.SqlText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.io.file.PathUtils;

/** A large table, written once by udfkit and kept under {@code target/}, so that every engine reads the same files. */
record Events(int rows) {
    private static final int FULL_ROWS = 20_000_000;
    private static final int FILES = 4;
    private static final int BLOCK = 1000;

    static Events of(Bench bench) {
        return new Events(bench.scaled(FULL_ROWS / FILES / BLOCK) * FILES * BLOCK);
    }

    /** The statement that declares {@code events_orc} or {@code events_parquet}, whose files are then there. */
    String declare(String format) throws IOException {
        Path folder =
                Checkout.resolve("benchmarks/runner/target/events-" + rows).resolve(format);
        String declaration = """
                CREATE EXTERNAL TABLE events_%s (id bigint, customer bigint, a bigint, b bigint, happened date, email string)
                STORED AS %s LOCATION %s;
                """.formatted(format, format, SqlText.string(folder.toString()));
        Path complete = folder.resolveSibling(format + ".complete");
        if (!Files.exists(complete)) {
            PathUtils.cleanDirectory(Files.createDirectories(folder));
            String script = declaration
                    + (format.equals("orc")
                            ? generate()
                            : declare("orc") + "INSERT INTO events_" + format + " SELECT * FROM events_orc");
            try (Sessions sessions = new Sessions()) {
                Launch writer = Contestants.udfkit()
                        .with(List.of("-XX:+UseParallelGC", "-D" + UdfkitHost.WRITABLE + "=" + folder));
                sessions.open("udfkit", writer).execute(script).drain();
            }
            Files.createFile(complete);
        }
        return declaration;
    }

    /** A twentieth as many customers as rows, scattered by a prime. */
    private String generate() {
        int rowsInFile = rows / FILES;
        return IntStream.range(0, FILES)
                .mapToObj(file -> """
                        INSERT INTO events_orc
                        SELECT id, id * 15485863 %% %d, id * 7919 %% 1000, id * 104729 %% 99991,
                               date_add(date '2000-01-01', cast(id * 31 %% 9973 AS int)),
                               concat('user', id * 17 %% 5003, '@host', id * 17 %% 5003 %% 97, '.example.com')
                        FROM (SELECT %dL + block * %d + place AS id
                              FROM (SELECT posexplode(split(repeat(',', %d), ',')) AS (block, blank)) blocks
                              LATERAL VIEW posexplode(split(repeat(',', %d), ',')) places AS place, nothing) ids;
                        """.formatted(rows / 20, file * rowsInFile, BLOCK, rowsInFile / BLOCK - 1, BLOCK - 1))
                .collect(joining());
    }
}
