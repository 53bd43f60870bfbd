package dev.udfkit.cli.server;

import dev.udfkit.cli.session.SetCommand;
import dev.udfkit.engine.Session;
import dev.udfkit.engine.SqlText;
import java.util.Map;

/** The settings that a client and the server tell each other when a session opens. */
final class Greeting {
    private static final String DATABASE = "use:database";
    private static final String NULLS_LAST = "hive.default.nulls.last";

    private Greeting() {}

    /** Applies the client's, and returns those that Hive's driver expects back. */
    static Map<String, String> exchange(Session session, Map<String, String> asked, int fetchRows) {
        asked.forEach((key, value) -> {
            String name = key.replaceFirst("^set:(hiveconf:)?", "");
            // Drivers send some of these unasked. They configure HiveServer2 itself, which this is not.
            if (!key.equals(DATABASE) && !name.startsWith("hive.server2.")) {
                session.set(name, value);
            }
        });
        // A driver asks for "default" when its URL names none, which must not undo --database.
        String database = asked.getOrDefault(DATABASE, "");
        if (!database.isEmpty() && !database.equals("default")) {
            session.execute("USE " + SqlText.identifier(database)).drain();
        }
        return Map.of(
                "hive.server2.thrift.resultset.default.fetch.size",
                String.valueOf(fetchRows),
                NULLS_LAST,
                SetCommand.get(session, NULLS_LAST).orElse("true"));
    }
}
