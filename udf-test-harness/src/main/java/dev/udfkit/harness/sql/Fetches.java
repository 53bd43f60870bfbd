package dev.udfkit.harness.sql;

import dev.udfkit.engine.Result;
import dev.udfkit.engine.Session;
import dev.udfkit.engine.Statement;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Hive answers a plain {@code SELECT} by a fetch, which neither copies the plan nor vectorizes, and so hides faults. */
public final class Fetches {
    /** What to add to the report of a failure that the fetch did not have. */
    public static final String ONLY_IN_TASK = "This happens only with hive.fetch.task.conversion=none, where the query"
            + " runs as on a cluster: in a task, vectorized, on a copy of the plan.";

    private static final String SETTING = "hive.fetch.task.conversion";
    private static final Pattern QUERY = Pattern.compile("(?i)select|with|from|values|\\(");
    private static final Pattern LONE_EMPTY_ELEMENT = Pattern.compile("\\[(\"\"|\\[]|\\{}|\\{\"\\w+\":(\"\"|\\[])})]");

    private Fetches() {}

    /** Ask once the last row has been read. */
    public static boolean wasFetch(Statement statement, Result result) {
        return QUERY.matcher(statement.text()).lookingAt()
                && !result.columns().isEmpty()
                && result.phases().stream().noneMatch(phase -> phase.name().startsWith("Stage"));
    }

    /**
     * Whether two runs printed the same lines, but for what Hive itself loses. It passes a task's rows on as delimited
     * text, in which an array of one empty element looks like an empty array; that is no fault of the code under test.
     */
    public static boolean agree(List<String> fetched, List<String> inTask) {
        return RowDiff.of(fetched, inTask, Fetches::asDelimitedText).isEmpty();
    }

    private static String asDelimitedText(String line) {
        String shorter = LONE_EMPTY_ELEMENT.matcher(line).replaceAll("[]");
        return shorter.equals(line) ? line : asDelimitedText(shorter);
    }

    /** Does the work with fetches turned off. */
    public static <T> T inTask(Session session, Supplier<T> work) {
        String assignment = session.execute("SET " + SETTING).lines().get(0);
        session.set(SETTING, "none");
        try {
            return work.get();
        } finally {
            session.set(SETTING, assignment.substring(SETTING.length() + 1));
        }
    }
}
