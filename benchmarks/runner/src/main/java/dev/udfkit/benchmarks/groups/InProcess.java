package dev.udfkit.benchmarks.groups;

import dev.udfkit.benchmarks.Race.Lap;
import dev.udfkit.engine.Engine;
import dev.udfkit.engine.Result;
import dev.udfkit.engine.Row;
import dev.udfkit.engine.Script;
import dev.udfkit.engine.Session;
import dev.udfkit.engine.Statement;
import dev.udfkit.engine.files.FileTable;
import dev.udfkit.harness.SqlSession;
import dev.udfkit.harness.SqlTest;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Consumer;

/**
 * The JVM of the routes that embed the engine. It takes a route, its heap log, then pairs of a script and a table, and
 * prints a line for each: milliseconds, megabytes and the digest of the rows.
 */
public final class InProcess {
    private InProcess() {}

    public static void main(String[] arguments) throws Exception {
        Route route = Route.valueOf(arguments[0]);
        HeapLog heap = new HeapLog(Path.of(arguments[1]));
        for (int i = 2; i < arguments.length; i += 2) {
            Path script = Path.of(arguments[i]);
            Path table = Path.of(arguments[i + 1]);
            // Clears away the job before, and gives a job that needs no collection its reading.
            System.gc();
            Lap lap = Lap.time(() -> {
                List<Statement> statements = Script.read(script).statements();
                RowDigest rows = new RowDigest();
                switch (route) {
                    case JAVA_API -> throughApi(statements, table, rows);
                    case JDBC -> throughJdbc(statements, table, rows);
                    case JUNIT -> ScriptTest.run(statements, table, rows);
                    default -> throw new IllegalArgumentException(route + " has a process of its own");
                }
                return rows;
            });
            System.out.println(lap.millis() + " " + heap.peak() + " " + lap.answer());
        }
    }

    private static void throughApi(List<Statement> statements, Path table, RowDigest rows) {
        try (Engine engine = Engine.open();
                Session session = engine.openSession()) {
            new FileTable("input", table).create(session, engine.folder());
            for (Statement statement : statements) {
                try (Result result = session.execute(statement)) {
                    for (Row row = result.next(); row != null; row = result.next()) {
                        rows.accept(row.text());
                    }
                }
            }
        }
    }

    private static void throughJdbc(List<Statement> statements, Path table, RowDigest rows) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:udfkit:;table.input=" + table);
                var jdbc = connection.createStatement()) {
            for (Statement statement : statements) {
                if (jdbc.execute(statement.text())) {
                    read(jdbc.getResultSet(), rows);
                }
            }
        }
    }

    private static void read(ResultSet result, RowDigest rows) throws SQLException {
        int columns = result.getMetaData().getColumnCount();
        while (result.next()) {
            StringJoiner line = new StringJoiner("\t");
            for (int i = 1; i <= columns; i++) {
                line.add(result.getString(i));
            }
            rows.accept(line.toString());
        }
    }

    static final class ScriptTest {
        private static volatile Consumer<SqlSession> body = sql -> {};

        static void run(List<Statement> statements, Path table, RowDigest rows) {
            body = sql -> {
                sql.table("input", table);
                for (Statement statement : statements) {
                    sql.query(statement.text()).lines().forEach(rows);
                }
            };
            JUnitRun.run(ScriptTest.class);
        }

        @SqlTest
        void runsTheScript(SqlSession sql) {
            body.accept(sql);
        }
    }
}
