package dev.udfkit.harness.call;

import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/**
 * What happened to one sample.
 *
 * @param refusal what was thrown before the first row, or null if planning succeeded
 * @param rows the outcome of each call; for an aggregate they hold no values
 * @param end an aggregate's result, or the rows that a table function forwards as it closes
 * @param changedArgument the position of an argument that no longer holds its value, or -1
 */
public record Trace(
        @Nullable Throwable refusal,
        @Nullable ObjectInspector result,
        List<Outcome> rows,
        Outcome end,
        int changedArgument) {

    static Trace refused(Throwable refusal) {
        return new Trace(refusal, null, List.of(), Outcome.NONE, -1);
    }

    public boolean planned() {
        return refusal == null;
    }

    public List<Outcome> outcomes() {
        List<Outcome> all = new ArrayList<>(rows);
        all.add(end);
        return all;
    }

    /** The first thing that went wrong, at any step. */
    public @Nullable Throwable failure() {
        Throwable first = refusal;
        for (int i = 0; first == null && i < rows.size(); i++) {
            first = rows.get(i).failure();
        }
        return first == null ? end.failure() : first;
    }

    public boolean succeeded() {
        return failure() == null;
    }

    public String resultType() {
        return result == null ? "" : result.getTypeName();
    }
}
