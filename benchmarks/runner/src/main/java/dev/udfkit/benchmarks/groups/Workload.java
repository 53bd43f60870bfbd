package dev.udfkit.benchmarks.groups;

import static java.util.stream.Collectors.joining;

import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Jobs that grow along one dimension, each with an output that is known beforehand. */
enum Workload {
    COLUMNS("1,000 columns", 1000),
    PARTITIONS("1,000 partitions", 1000),
    VALUES("10,000 `VALUES` rows", 10_000),
    STATEMENTS("5,000 statements", 5000),
    CSV("A 1 GB CSV file", 10_000_000),
    ARRAYS("Arrays of 100,000", 100_000),
    GROUPS("A million groups", 1_000_000);

    private static final LocalDate FIRST_DAY = LocalDate.of(2000, 1, 1);
    private static final int DAYS = 9000;
    private static final int STATEMENTS_A_ROUND = 25;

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
     */
    record Job(Path script, Path table) {}

    Job write(Path folder, int n) throws IOException {
        Path script = Files.writeString(folder.resolve(name() + n + ".sql"), script(n));
        Path table = folder.resolve(name() + n + ".csv");
        int rows = switch (this) {
            case COLUMNS, VALUES, STATEMENTS -> 1;
            case PARTITIONS, CSV, ARRAYS, GROUPS -> n;
        };
        try (BufferedWriter out = Files.newBufferedWriter(table)) {
            out.write(this == CSV ? "n,day,amount,city,note\n" : "n\n");
            for (int i = 0; i < rows; i++) {
                out.write(this == CSV ? order(i) : i + "\n");
            }
        }
        return new Job(script, table);
    }

    /** About 100 bytes. */
    private static String order(int i) {
        return i + "," + FIRST_DAY.plusDays(i % DAYS) + "," + i % 10_000 + ".25,city" + i % 977
                + ",\"left at the door, as the customer asked in the note to order " + i + "\"\n";
    }

    private String script(int n) {
        return switch (this) {
            case COLUMNS ->
                """
                    CREATE TABLE wide (%s) STORED AS ORC;
                    INSERT INTO wide VALUES (%s);
                    SELECT * FROM wide;
                    SELECT %s FROM wide
                    """.formatted(
                        list(n, i -> "c" + i + " int"), list(n, String::valueOf), list(n, i -> "max(c" + i + ")"));
            case PARTITIONS -> """
                    SET hive.exec.max.dynamic.partitions.pernode=1000;
                    CREATE TABLE parts (twice int) PARTITIONED BY (n int);
                    INSERT INTO parts PARTITION (n) SELECT 2 * n, n FROM input;
                    SELECT twice FROM parts WHERE n = 1;
                    SELECT n, sum(twice) FROM parts GROUP BY n
                    """;
            case VALUES -> """
                    CREATE TABLE pairs (n int, name string);
                    INSERT INTO pairs VALUES %s;
                    SELECT * FROM pairs
                    """.formatted(list(n, i -> "(" + i + ", 'name" + i + "')"));
            case STATEMENTS -> each(n, Workload::statement).collect(joining(";\n"));
            case CSV -> "SELECT sum(n), min(day), min(amount), min(city), count(note) FROM input";
            case ARRAYS -> """
                    CREATE TABLE arrays STORED AS ORC AS SELECT collect_list(n) AS items FROM input;
                    SELECT sort_array(items) FROM arrays;
                    SELECT n FROM arrays LATERAL VIEW explode(items) t AS n
                    """;
            case GROUPS -> "SELECT n, count(*) FROM input GROUP BY n";
        };
    }

    /** Every row of every statement, as the Hive CLI prints it. */
    Stream<String> output(int n) {
        return switch (this) {
            case COLUMNS -> {
                String row = each(n, String::valueOf).collect(joining("\t"));
                yield Stream.of(row, row);
            }
            case PARTITIONS -> Stream.concat(Stream.of("2"), each(n, i -> i + "\t" + 2 * i));
            case VALUES -> each(n, i -> i + "\tname" + i);
            case STATEMENTS -> IntStream.range(0, n).boxed().flatMap(Workload::rowOfStatement);
            case CSV -> Stream.of((long) n * (n - 1) / 2 + "\t" + FIRST_DAY + "\t0.25\tcity0\t" + n);
            case ARRAYS ->
                Stream.concat(
                        Stream.of(each(n, String::valueOf).collect(joining(",", "[", "]"))), each(n, String::valueOf));
            case GROUPS -> each(n, i -> i + "\t1");
        };
    }

    /** A migration: mostly DDL and settings, with a row written and read in each round. Tables and views pile up. */
    private static String statement(int i) {
        int step = i % STATEMENTS_A_ROUND;
        int round = i / STATEMENTS_A_ROUND;
        return switch (step) {
            case 0 -> "CREATE TABLE t" + round + " (n int)";
            case 1 -> "INSERT INTO t" + round + " VALUES (" + round + ")";
            case 2 -> "CREATE VIEW v" + round + " AS SELECT n FROM t" + round;
            case 3 -> "SELECT n FROM v" + round;
            default ->
                switch (step % 4) {
                    case 0 -> "SET hivevar:name=s" + i;
                    case 1 -> "CREATE TABLE ${name} (n int)";
                    case 2 -> "ALTER TABLE ${name} ADD COLUMNS (note string)";
                    default -> "SHOW TABLES LIKE '${name}'";
                };
        };
    }

    private static Stream<String> rowOfStatement(int i) {
        int step = i % STATEMENTS_A_ROUND;
        if (step % 4 != 3) {
            return Stream.empty();
        }
        return Stream.of(step == 3 ? String.valueOf(i / STATEMENTS_A_ROUND) : "s" + (i - 3));
    }

    private static Stream<String> each(int n, IntFunction<String> item) {
        return IntStream.range(0, n).mapToObj(item);
    }

    private static String list(int n, IntFunction<String> item) {
        return each(n, item).collect(joining(", "));
    }
}
