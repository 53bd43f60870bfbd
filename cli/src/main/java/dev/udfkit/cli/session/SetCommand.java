package dev.udfkit.cli.session;

import dev.udfkit.engine.Result;
import dev.udfkit.engine.Row;
import dev.udfkit.engine.Script;
import dev.udfkit.engine.Session;
import dev.udfkit.engine.Statement;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads and writes a session's settings and variables in the one way that every target has. */
public final class SetCommand {
    private SetCommand() {}

    public static void set(Session session, String name, String value) {
        session.execute(whole("SET " + name + "=" + value)).drain();
    }

    public static void reset(Session session, String name) {
        session.execute(whole("RESET " + name)).drain();
    }

    public static Optional<String> get(Session session, String name) {
        try (Result result = session.execute(whole("SET " + name))) {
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

    /** Not split, so that a semicolon in a value starts no other statement. */
    private static Statement whole(String command) {
        return new Statement(Script.of("setting", command), 0, command.length());
    }
}
