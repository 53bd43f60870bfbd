package dev.udfkit.engine.jdbc;

import dev.udfkit.engine.Result;
import dev.udfkit.engine.Row;
import dev.udfkit.engine.Session;
import dev.udfkit.engine.SqlText;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a session can see. It asks in HiveQL, so it serves any target, and each call closes the session's last result. */
public final class Catalog {
    private static final Pattern PRIMARY_KEY =
            Pattern.compile("Primary Key for [^:]+:\\[(.*)], Constraint Name: ([^\t\n]*)");
    private static final Pattern FOREIGN_KEY = Pattern.compile("\\{Constraint Name: ([^,]*),([^}]*)}");
    private static final Pattern REFERENCE = Pattern.compile(
            "\\(Parent Column Name: ([^.]+)\\.([^.]+)\\.([^,]+), Column Name: ([^,]+), Key Sequence: (\\d+)\\)");

    /** Its type is {@code TABLE} or {@code VIEW}. */
    public record Table(String schema, String name, String type) {
        private String quoted() {
            return SqlText.identifier(schema) + "." + SqlText.identifier(name);
        }
    }

    /** A column, whose comment is empty if it has none. */
    public record Field(String name, String type, String comment) {}

    /** One column of a primary key; positions count from 1. */
    public record KeyPart(String constraint, String column, int position) {}

    /** One column of a foreign key. */
    public record Reference(KeyPart part, Table parent, String parentColumn) {}

    private final Session session;

    public Catalog(Session session) {
        this.session = session;
    }

    public String currentSchema() {
        return names("SELECT current_database()").get(0);
    }

    public List<String> schemas() {
        return names("SHOW DATABASES");
    }

    /** Tables, the session's temporary tables, and views, by name. */
    public List<Table> tables(String schema) {
        Set<String> views = new HashSet<>(names("SHOW VIEWS IN " + SqlText.identifier(schema)));
        return names("SHOW TABLES IN " + SqlText.identifier(schema)).stream()
                .map(name -> new Table(schema, name, views.contains(name) ? "VIEW" : "TABLE"))
                .toList();
    }

    /** In order, with the partition columns last. */
    public List<Field> columns(Table table) {
        return rows("DESCRIBE " + table.quoted()).stream()
                .takeWhile(row -> !row.get(0).startsWith("# Partition"))
                .filter(row -> !row.get(0).isEmpty() && !row.get(1).isEmpty())
                .map(row -> new Field(row.get(0), row.get(1), row.get(2)))
                .toList();
    }

    /** Empty if it has none. */
    public String comment(Table table) {
        return rows("SHOW TBLPROPERTIES " + table.quoted()).stream()
                .filter(row -> row.get(0).equals("comment"))
                .map(row -> row.get(1))
                .findFirst()
                .orElse("");
    }

    /** Built-in, permanent and temporary functions, and operators. */
    public List<String> functions() {
        return names("SHOW FUNCTIONS");
    }

    public List<KeyPart> primaryKey(Table table) {
        List<KeyPart> parts = new ArrayList<>();
        Matcher key = PRIMARY_KEY.matcher(constraints(table));
        if (key.find()) {
            for (String column : key.group(1).split(",", -1)) {
                parts.add(new KeyPart(key.group(2), column, parts.size() + 1));
            }
        }
        return parts;
    }

    public List<Reference> foreignKeys(Table table) {
        List<Reference> references = new ArrayList<>();
        for (Matcher key = FOREIGN_KEY.matcher(constraints(table)); key.find(); ) {
            for (Matcher part = REFERENCE.matcher(key.group(2)); part.find(); ) {
                references.add(new Reference(
                        new KeyPart(key.group(1), part.group(4), Integer.parseInt(part.group(5))),
                        new Table(part.group(1), part.group(2), "TABLE"),
                        part.group(3)));
            }
        }
        return references;
    }

    private String constraints(Table table) {
        return String.join(
                "\n",
                rows("DESCRIBE EXTENDED " + table.quoted()).stream()
                        .dropWhile(row -> !row.get(0).equals("Constraints"))
                        .flatMap(List::stream)
                        .toList());
    }

    /** Spark puts the namespace in front of a table's name. */
    private List<String> names(String sql) {
        return rows(sql).stream()
                .map(row -> row.get(row.size() > 1 ? 1 : 0))
                .sorted()
                .distinct()
                .toList();
    }

    private List<List<String>> rows(String sql) {
        List<List<String>> rows = new ArrayList<>();
        try (Result result = session.execute(sql)) {
            for (Row row = result.next(); row != null; row = result.next()) {
                rows.add(row.cells().stream()
                        .map(cell -> Objects.requireNonNullElse(cell, "").strip())
                        .toList());
            }
        }
        return rows;
    }
}
