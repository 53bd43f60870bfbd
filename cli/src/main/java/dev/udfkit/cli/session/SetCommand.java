package dev.udfkit.cli.session;

import dev.udfkit.engine.Result;
import dev.udfkit.engine.Row;
import dev.udfkit.engine.Session;
import dev.udfkit.engine.Statement;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads and resets a session's settings and variables in the one way that every target has. */
public final class SetCommand {
    private SetCommand() {}

    public static void reset(Session session, String name) {
        session.execute(Statement.of("RESET " + name)).drain();
    }

    public static Optional<String> get(Session session, String name) {
        try (Result result = session.execute(Statement.of("SET " + name))) {
            Row row = result.next();
            List<@Nullable String> cells = row == null ? List.of() : row.cells();
            // Spark answers with a key and a value, and Hive with one line.
            return cells.size() == 2
                    ? Optional.ofNullable(cells.get(1))
                    : Optional.ofNullable(cells.isEmpty() ? null : cells.get(0))
                            .filter(line -> line.startsWith(name + "="))
                            .map(line -> line.substring(name.length() + 1));
        }
    }
}
