package dev.udfkit.benchmarks.groups;

import dev.udfkit.benchmarks.Bench;
import dev.udfkit.benchmarks.Contestants;
import dev.udfkit.benchmarks.Group;
import dev.udfkit.benchmarks.Race;
import dev.udfkit.benchmarks.Sessions;
import dev.udfkit.benchmarks.report.Figure;
import dev.udfkit.compatibility.Checkout;
import dev.udfkit.compatibility.EngineProcess;
import dev.udfkit.compatibility.Launch;
import dev.udfkit.compatibility.RealEngine;
import dev.udfkit.compatibility.host.Host;
import dev.udfkit.compatibility.host.Table;
import dev.udfkit.engine.Session;
import dev.udfkit.harness.SqlSession;
import dev.udfkit.harness.SqlTest;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A test that makes two small tables and joins them: the first in a JVM, and each later one. */
public final class SqlTests implements Group {
    @Override
    public String name() {
        return "tests";
    }

    @Override
    public String title() {
        return "SQL tests";
    }

    @Override
    public List<Figure> run(Bench bench) throws Exception {
        String script = SmallTables.loaded(bench.folder()) + SmallTables.JOIN;
        Figure plain = firstTest(bench, script, "with no flags", List.of());
        Figure flagged = firstTest(bench, script, "with the peers' flags", Launch.SHORT_RUN_FLAGS);

        Launch junit = new Launch(
                "udfkit", Contestants.jdkTool("java"), List.of(), Contestants.classPath(), JUnitHost.class.getName());
        try (EngineProcess ours = junit.start();
                Session tests = ours.openSession();
                EngineProcess theirs =
                        RealEngine.HIVE_RUNNER.launch().forShortRuns().start()) {
            Race later = new Race()
                    .add("udfkit", () -> Sessions.rows(tests, "the next test"))
                    .add(Contestants.HIVE_RUNNER, () -> {
                        try (Session test = theirs.openSession()) {
                            return Sessions.rows(test, script);
                        }
                    });
            return List.of(
                    plain,
                    flagged,
                    Figure.ofTimes(
                            "Tests 4 to 10, each with two small tables",
                            later.run(bench.scaled(3), bench.scaled(7)),
                            30),
                    Figure.ofTimes("Tests 41 to 47", later.run(bench.scaled(30), bench.scaled(7)), 30));
        }
    }

    private static Figure firstTest(Bench bench, String script, String how, List<String> flags) throws Exception {
        List<String> arguments = new ArrayList<>(flags);
        arguments.add(OneTest.class.getName());
        Race race = ColdStarts.againstPeers(
                () -> Checkout.run(Contestants.java(arguments)).lines().sorted().toList(), script);
        return Figure.ofTimes("First `@SqlTest` in a new JVM, " + how, race.run(0, bench.scaled(2)), 3);
    }

    /** Our test. As a program, it runs once and prints its rows. */
    public static final class OneTest {
        private static volatile List<String> rows = List.of();

        @SqlTest
        void joins(SqlSession sql) {
            sql.table("people", SmallTables.PEOPLE).table("orders", SmallTables.ORDERS);
            rows = sql.query(SmallTables.JOIN).lines();
        }

        public static void main(String[] arguments) {
            JUnitRun.run(OneTest.class);
            rows.forEach(System.out::println);
        }
    }

    /** Runs our test through JUnit for each request, as HiveRunner's host does for each session. */
    public static final class JUnitHost implements Host {
        @Override
        public void session(Consumer<Statements> body) {
            body.accept(request -> {
                JUnitRun.run(OneTest.class);
                Table table = new Table();
                table.lines.addAll(OneTest.rows);
                return table;
            });
        }
    }
}
