package dev.udfkit.benchmarks.groups;

import static java.util.stream.Collectors.joining;

import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Jobs that grow along one dimension, each with an answer that is known beforehand. */
enum Workload {
    COLUMNS("1,000 columns", 1000),
    PARTITIONS("1,000 partitions", 1000),
    VALUES("10,000 `VALUES` rows", 10_000),
    STATEMENTS("A 5,000-statement script", 5000),
    CSV("A 1 GB CSV file", 10_000_000),
    ARRAYS("Arrays of 100,000 elements", 100_000),
    GROUPS("A million groups", 1_000_000);

    final String label;
    final int large;

    Workload(String label, int large) {
        this.label = label;
        this.large = large;
    }

    /**
     * A script in a file.
     *
     * @param table a CSV file that the script knows as {@code input}; every interface attaches it in its own way
     * @param answer the last line of the output
     */
    record Job(Path script, Path table, String answer) {}

    Job write(Path folder, int n) throws IOException {
        Path script = Files.writeString(folder.resolve(name() + n + ".sql"), script(n));
        Path table = folder.resolve(name() + n + ".csv");
        try (BufferedWriter out = Files.newBufferedWriter(table)) {
            out.write("n,note\n");
            String note = ",\"" + "some, quoted text ".repeat(5) + "\"\n";
            for (int i = 0; i < (this == CSV ? n : 1); i++) {
                out.write(i + note);
            }
        }
        return new Job(script, table, String.valueOf((long) n * (n - 1) / 2));
    }

    /** Each ends by adding up the numbers below {@code n}. */
    private String script(int n) {
        String numbers = "(SELECT posexplode(split(repeat(',', %d), ',')) AS (n, blank)) numbers".formatted(n - 1);
        return switch (this) {
            case COLUMNS ->
                """
                    CREATE TABLE wide (%s) STORED AS ORC;
                    INSERT INTO wide VALUES (%s);
                    SELECT * FROM wide;
                    SELECT sum(n) FROM wide LATERAL VIEW explode(array(%s)) t AS n
                    """.formatted(list(n, i -> "c" + i + " int"), list(n, String::valueOf), list(n, i -> "c" + i));
            case PARTITIONS -> """
                    SET hive.exec.max.dynamic.partitions.pernode=1000;
                    CREATE TABLE parts (blank string) PARTITIONED BY (n int);
                    INSERT INTO parts PARTITION (n) SELECT blank, n FROM %s;
                    SELECT sum(n) FROM parts
                    """.formatted(numbers);
            case VALUES -> """
                    CREATE TABLE pairs (n int, name string);
                    INSERT INTO pairs VALUES %s;
                    SELECT * FROM pairs;
                    SELECT sum(n) FROM pairs
                    """.formatted(list(n, i -> "(" + i + ", 'name" + i + "')"));
            case STATEMENTS ->
                IntStream.range(0, n).mapToObj(Workload::statement).collect(joining()) + "SELECT sum(n) FROM "
                        + numbers;
            case CSV -> "SELECT sum(n) FROM input";
            case ARRAYS -> """
                    CREATE TABLE arrays STORED AS ORC AS SELECT collect_list(n) AS items FROM %s;
                    SELECT items FROM arrays;
                    SELECT sum(n) FROM arrays LATERAL VIEW explode(sort_array(items)) t AS n
                    """.formatted(numbers);
            case GROUPS ->
                "SELECT sum(n * copies) FROM (SELECT n, count(*) AS copies FROM %s GROUP BY n) t".formatted(numbers);
        };
    }

    /** A migration's mix of settings, DDL and small queries. */
    private static String statement(int i) {
        return switch (i % 10) {
            case 0 -> "CREATE TABLE t" + i + " (n int);\n";
            case 1 -> "CREATE VIEW v" + i + " AS SELECT n FROM t" + (i - 1) + ";\n";
            case 2 -> "SELECT " + i + ";\n";
            case 3 -> "ALTER TABLE t" + (i - 3) + " ADD COLUMNS (note string);\n";
            case 4 -> "DESCRIBE t" + (i - 4) + ";\n";
            case 5 -> "USE default;\n";
            default -> "SET hivevar:step" + i % 10 + "=" + i + ";\n";
        };
    }

    private static String list(int n, IntFunction<String> item) {
        return IntStream.range(0, n).mapToObj(item).collect(joining(", "));
    }
}
