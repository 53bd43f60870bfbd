package dev.udfkit.benchmarks.groups;

import dev.udfkit.benchmarks.Race.Lap;
import dev.udfkit.engine.Engine;
import dev.udfkit.engine.Script;
import dev.udfkit.engine.Session;
import dev.udfkit.engine.Statement;
import dev.udfkit.engine.files.FileTable;
import dev.udfkit.harness.SqlSession;
import dev.udfkit.harness.SqlTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.function.Function;

/** The JVM of the routes that embed the engine. It takes a route, then pairs of a script and a table. */
public final class InProcess {
    private InProcess() {}

    public static void main(String[] arguments) throws Exception {
        Route route = Route.valueOf(arguments[0]);
        for (int i = 1; i < arguments.length; i += 2) {
            Path script = Path.of(arguments[i]);
            Path table = Path.of(arguments[i + 1]);
            Lap lap = Lap.time(() -> switch (route) {
                case JAVA_API -> throughApi(script, table);
                case JDBC -> throughJdbc(script, table);
                case JUNIT -> ScriptTest.run(script, table);
                case COMMAND, SERVER -> throw new IllegalArgumentException(route + " has a process of its own");
            });
            System.out.println(lap.millis() + " " + lap.answer());
        }
    }

    private static String throughApi(Path script, Path table) throws IOException {
        try (Engine engine = Engine.open();
                Session session = engine.openSession()) {
            new FileTable("input", table).create(session, engine.folder());
            return session.execute(Files.readString(script)).lines().get(0);
        }
    }

    private static String throughJdbc(Path script, Path table) throws IOException, SQLException {
        String last = "";
        try (Connection connection = DriverManager.getConnection("jdbc:udfkit:;table.input=" + table);
                var jdbc = connection.createStatement()) {
            for (Statement statement : Script.read(script).statements()) {
                if (jdbc.execute(statement.text())) {
                    ResultSet rows = jdbc.getResultSet();
                    while (rows.next()) {
                        last = rows.getString(1);
                    }
                }
            }
        }
        return last;
    }

    static final class ScriptTest {
        private static volatile Function<SqlSession, String> body = sql -> "";
        private static volatile String answer = "";

        static String run(Path script, Path table) {
            body = sql -> sql.table("input", table).script(script).lines().get(0);
            JUnitRun.run(ScriptTest.class);
            return answer;
        }

        @SqlTest
        void runsTheScript(SqlSession sql) {
            answer = body.apply(sql);
        }
    }
}
