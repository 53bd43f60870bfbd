package dev.udfkit.cli.shell;

import dev.udfkit.engine.Session;
import dev.udfkit.engine.SqlException;
import dev.udfkit.engine.jdbc.Catalog;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The names in a session's catalog, each list fetched when first wanted and kept until the next statement. */
final class Names {
    private final Catalog catalog;
    private final Map<String, List<String>> lists = new HashMap<>();

    Names(Session session) {
        this.catalog = new Catalog(session);
    }

    void forget() {
        lists.clear();
    }

    String currentDatabase() {
        return String.join("", list("current", () -> List.of(catalog.currentSchema())));
    }

    List<String> databases() {
        return list("databases", catalog::schemas);
    }

    List<String> functions() {
        return list(
                "functions",
                () -> catalog.functions().stream()
                        .filter(name -> name.matches("[a-z][\\w.]*"))
                        .toList());
    }

    List<String> tables(String database) {
        return list(
                "tables " + database,
                () -> catalog.tables(database).stream().map(Catalog.Table::name).toList());
    }

    List<String> columns(String database, String table) {
        return list(
                "columns " + database + "." + table,
                () -> catalog.columns(new Catalog.Table(database, table, "TABLE")).stream()
                        .map(Catalog.Field::name)
                        .toList());
    }

    private List<String> list(String key, Supplier<List<String>> fetch) {
        try {
            return lists.computeIfAbsent(key, absent -> fetch.get());
        } catch (SqlException e) {
            // A broken view or a lost connection is for the next statement to report, not for the Tab key.
            return List.of();
        }
    }
}
