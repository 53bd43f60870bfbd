package dev.udfkit.harness.sql;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The rows that one list has more often than another, whatever their order. */
public record RowDiff<T>(List<T> missing, List<T> unexpected) {
    /** How many rows of each kind a report shows. */
    public static final int SHOWN = 25;

    /** Two rows are the same if their keys are equal. */
    public static <T> RowDiff<T> of(List<T> expected, List<T> actual, Function<T, Object> key) {
        return new RowDiff<>(surplus(expected, actual, key), surplus(actual, expected, key));
    }

    public boolean isEmpty() {
        return missing.isEmpty() && unexpected.isEmpty();
    }

    private static <T> List<T> surplus(List<T> rows, List<T> others, Function<T, Object> key) {
        Map<Object, Integer> unmatched = new HashMap<>();
        others.forEach(row -> unmatched.merge(key.apply(row), 1, Integer::sum));
        List<T> surplus = new ArrayList<>();
        for (T row : rows) {
            if (unmatched.merge(key.apply(row), -1, Integer::sum) < 0) {
                surplus.add(row);
            }
        }
        return surplus;
    }
}
