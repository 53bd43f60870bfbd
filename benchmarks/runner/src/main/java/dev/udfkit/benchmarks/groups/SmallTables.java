package dev.udfkit.benchmarks.groups;

import static java.util.stream.Collectors.joining;

import dev.udfkit.engine.SqlText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Two tables of the size that a test has, and queries over them that every peer answers alike. */
final class SmallTables {
    record Person(int id, String name, String city) {}

    record Order(int id, int person, int cents, String tags) {}

    static final List<Person> PEOPLE = IntStream.range(0, 20)
            .mapToObj(i -> new Person(i, "name" + i, "city" + i % 3))
            .toList();
    static final List<Order> ORDERS = IntStream.range(0, 60)
            .mapToObj(i -> new Order(i, i * 7 % 23, i * 389 % 1000, "a" + i % 2 + " b" + i % 5))
            .toList();

    static final String GROUP_BY = "SELECT city, count(*), max(name) FROM people GROUP BY city";
    static final String JOIN =
            "SELECT p.city, sum(o.cents) FROM people p JOIN orders o ON p.id = o.person GROUP BY p.city";

    static final List<Map.Entry<String, String>> QUERIES = List.of(
            Map.entry("select", "SELECT upper(name), id + 1 FROM people WHERE city = 'city1'"),
            Map.entry("group by", GROUP_BY),
            Map.entry("join", JOIN),
            Map.entry("window", "SELECT id, rank() OVER (PARTITION BY person ORDER BY cents) FROM orders"),
            Map.entry(
                    "lateral view",
                    "SELECT tag, count(*) FROM orders LATERAL VIEW explode(split(tags, ' ')) t AS tag GROUP BY tag"));

    static final String SIXTH_QUERY = "SELECT id, cents FROM orders ORDER BY cents DESC, id LIMIT 3";

    private static final String CREATE = """
            CREATE TABLE people (id int, name string, city string) ROW FORMAT DELIMITED FIELDS TERMINATED BY ',';
            CREATE TABLE orders (id int, person int, cents int, tags string) ROW FORMAT DELIMITED FIELDS TERMINATED BY ',';
            """;

    private SmallTables() {}

    /** A script that makes the tables with {@code INSERT}. */
    static String inserted() {
        return CREATE
                + PEOPLE.stream()
                        .map(p -> "(%d, '%s', '%s')".formatted(p.id(), p.name(), p.city()))
                        .collect(joining(", ", "INSERT INTO people VALUES ", ";\n"))
                + ORDERS.stream()
                        .map(o -> "(%d, %d, %d, '%s')".formatted(o.id(), o.person(), o.cents(), o.tags()))
                        .collect(joining(", ", "INSERT INTO orders VALUES ", ";\n"));
    }

    /** A script that loads the tables from files, which is a peer's quickest way, since it starts no job. */
    static String loaded(Path folder) throws IOException {
        Path people = Files.write(
                folder.resolve("people.csv"),
                PEOPLE.stream()
                        .map(p -> p.id() + "," + p.name() + "," + p.city())
                        .toList());
        Path orders = Files.write(
                folder.resolve("orders.csv"),
                ORDERS.stream()
                        .map(o -> o.id() + "," + o.person() + "," + o.cents() + "," + o.tags())
                        .toList());
        return CREATE
                + "LOAD DATA LOCAL INPATH %s INTO TABLE people; LOAD DATA LOCAL INPATH %s INTO TABLE orders;\n"
                        .formatted(SqlText.string(people.toString()), SqlText.string(orders.toString()));
    }
}
