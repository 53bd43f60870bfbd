package dev.udfkit.verifier.behaviour;

import dev.udfkit.engine.Engine;
import dev.udfkit.engine.Result;
import dev.udfkit.engine.Row;
import dev.udfkit.engine.Session;
import dev.udfkit.engine.SqlException;
import dev.udfkit.engine.Statement;
import dev.udfkit.engine.errors.Causes;
import dev.udfkit.harness.report.Fault;
import dev.udfkit.index.FunctionEntry.Example;
import dev.udfkit.verifier.finding.Finding;
import dev.udfkit.verifier.jar.Examples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** In a worker: registers a function in the engine and runs its examples. */
final class ExampleRunner {
    private static final int ROWS_SHOWN = 10;

    private final Engine engine = Engine.open();
    private final Map<String, String> copies = new HashMap<>();
    private final Map<String, List<Way>> waysByJar = new HashMap<>();

    /** A session, and what it already has. */
    private record Way(String description, Session session, Set<String> done) {
        void once(String sql) {
            if (!done.contains(sql)) {
                session.execute(Statement.of(sql)).drain();
                done.add(sql);
            }
        }
    }

    Reply warmUp() {
        try (Session session = engine.openSession()) {
            session.execute("CREATE TEMPORARY MACRO warm_up() 1").drain();
        }
        return Reply.done(List.of(), 0);
    }

    Reply run(Task task) throws IOException {
        List<Way> ways = waysByJar.computeIfAbsent(task.jars().get(0), jar -> List.of(plain(), inTasks()));
        List<Way> used = task.examples().isEmpty() ? ways.subList(0, 1) : ways;
        for (String jar : task.jars()) {
            String statement = "ADD JAR " + plainCopyOf(jar);
            used.forEach(way -> way.once(statement));
        }
        try {
            for (Way way : used) {
                task.registrations()
                        .forEach((name, type) -> way.once("CREATE TEMPORARY FUNCTION `" + name.replace("`", "``")
                                + "` AS '" + type.replace("\\", "\\\\").replace("'", "\\'") + "'"));
            }
        } catch (SqlException e) {
            Finding finding = Traces.findingFor(task.className(), e);
            return Reply.stopped(finding.is(Fault.OUT_OF_MEMORY) ? Reply.State.FATAL : Reply.State.NOT_LOADED, finding);
        }
        List<Finding> findings = new ArrayList<>();
        for (Example example : task.examples()) {
            Optional<Finding> failure = ways.stream()
                    .flatMap(way -> check(task, example, way).stream())
                    .findFirst();
            if (failure.isPresent() && failure.get().is(Fault.OUT_OF_MEMORY)) {
                return Reply.stopped(Reply.State.FATAL, failure.get());
            }
            failure.ifPresent(findings::add);
        }
        return Reply.done(findings, task.examples().size() - findings.size());
    }

    /** ADD JAR cannot take every path. The copy has a plain name, relative to the worker's empty folder. */
    private String plainCopyOf(String jar) throws IOException {
        String copy = copies.get(jar);
        if (copy == null) {
            copy = Files.copy(Path.of(jar), Path.of("..", copies.size() + ".jar"))
                    .toString();
            copies.put(jar, copy);
        }
        return copy;
    }

    private Way plain() {
        return new Way("", engine.openSession(), new HashSet<>());
    }

    /** A plain SELECT is answered while it is planned. Here the call stays in a plan, which a task gets a copy of. */
    private Way inTasks() {
        Way way = new Way(" when it runs in a task", engine.openSession(), new HashSet<>());
        way.once("SET hive.fetch.task.conversion=none");
        way.once("SET hive.cbo.enable=false");
        way.once("SET hive.optimize.constant.propagation=false");
        return way;
    }

    private static Optional<Finding> check(Task task, Example example, Way way) {
        String className = task.className();
        List<String> rows = new ArrayList<>();
        try (Result result = way.session.execute(Statement.of(Examples.query(example)))) {
            int enough = Math.max(example.result().size(), ROWS_SHOWN) + 1;
            for (Row row = result.next(); row != null; row = result.next()) {
                if (rows.size() < enough) {
                    rows.add(row.text());
                }
            }
        } catch (SqlException e) {
            if (Causes.ranOutOfMemory(e)) {
                return Traces.packagingFault(className, new OutOfMemoryError());
            }
            String message = String.valueOf(e.getMessage());
            // The message quotes the statement, and text in that quotation is not the error's own.
            if (example.fails() != null
                    && (message.replace(Examples.query(example), "").contains(example.fails())
                            || Causes.of(e).stream()
                                    .skip(1)
                                    .anyMatch(cause -> cause.toString().contains(example.fails())))) {
                return Optional.empty();
            }
            Finding failed = failure(className, example, "fails" + way.description, Traces.shorten(message));
            return Optional.of(Traces.locate(failed, Causes.root(e).getStackTrace()));
        }
        return holds(example, rows, task.tableFunction())
                ? Optional.empty()
                : Optional.of(failure(className, example, "gives " + show(rows) + way.description, ""));
    }

    private static boolean holds(Example example, List<String> rows, boolean tableFunction) {
        if (example.fails() != null) {
            return false;
        }
        // Only a table function can be shown giving no rows. For the others, an example with no result only has to run.
        if (example.result().isEmpty() && !tableFunction) {
            return true;
        }
        return Examples.isOrdered(example)
                ? rows.equals(example.result())
                : rows.stream()
                        .sorted()
                        .toList()
                        .equals(example.result().stream().sorted().toList());
    }

    private static Finding failure(String className, Example example, String outcome, String evidence) {
        String expected =
                example.fails() == null ? show(example.result()) : "an error with \"" + example.fails() + "\"";
        return Finding.error(
                        Fault.EXAMPLE_FAILED,
                        className,
                        Traces.shorten(example.call()) + " " + outcome + ", but its example says " + expected)
                .withEvidence(evidence.isEmpty() ? List.of() : List.of(evidence))
                .about(List.of(example.call()));
    }

    private static String show(List<String> rows) {
        return rows.isEmpty() ? "no rows" : Traces.shorten("\"" + String.join("\", \"", rows) + "\"");
    }
}
