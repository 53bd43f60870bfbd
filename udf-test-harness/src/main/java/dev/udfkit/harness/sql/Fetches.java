package dev.udfkit.harness.sql;

import dev.udfkit.engine.Result;
import dev.udfkit.engine.Session;
import dev.udfkit.engine.Statement;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Hive answers a plain {@code SELECT} by a fetch, which neither copies the plan nor vectorizes, and so hides faults. */
public final class Fetches {
    /** What to add to the report of a failure that the fetch did not have. */
    public static final String ONLY_IN_TASK = "This happens only with hive.fetch.task.conversion=none, where the query"
            + " runs as on a cluster: in a task, vectorized, on a copy of the plan.";

    private static final String SETTING = "hive.fetch.task.conversion";
    private static final Pattern QUERY = Pattern.compile("(?i)select|with|from|values|\\(");

    private Fetches() {}

    /** Ask once the last row has been read. */
    public static boolean wasFetch(Statement statement, Result result) {
        return QUERY.matcher(statement.text()).lookingAt()
                && !result.columns().isEmpty()
                && result.phases().stream().noneMatch(phase -> phase.name().startsWith("Stage"));
    }

    /** Does the work with fetches turned off. */
    public static <T> T inTask(Session session, Supplier<T> work) {
        String assignment = session.execute("SET " + SETTING).lines().get(0);
        session.execute(Statement.set(SETTING, "none")).drain();
        try {
            return work.get();
        } finally {
            session.execute(Statement.set(SETTING, assignment.substring(SETTING.length() + 1))).drain();
        }
    }
}
