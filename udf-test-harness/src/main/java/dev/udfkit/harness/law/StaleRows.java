package dev.udfkit.harness.law;

import dev.udfkit.harness.call.Outcome;
import dev.udfkit.harness.report.Fault;
import dev.udfkit.harness.value.Comparison;
import dev.udfkit.harness.value.Values;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells a table function that leaks earlier output from one that keeps state on purpose, such as a dictionary. */
final class StaleRows {
    private StaleRows() {}

    /**
     * An error for a leak or a crash, and otherwise a warning.
     *
     * @param alone what a new instance gives for the last input
     * @param sequence what one instance gave for each input, up to that one
     */
    static Violation judge(Mismatch found, Outcome alone, List<Outcome> sequence) {
        Violation violation = found.as(Fault.UDTF_STALE_ROW);
        List<?> wanted = Values.parts(alone.value());
        List<?> actual = Values.parts(sequence.getLast().value());
        if (!found.isSilent() || actual.size() > wanted.size()) {
            return violation;
        }
        List<@Nullable Object> forwarded = new ArrayList<>();
        forwarded.add(null);
        sequence.forEach(outcome -> forwarded.addAll(Values.parts(outcome.value())));
        int last = forwarded.size() - 1;
        List<?> rowBeforeEach = forwarded.subList(last - actual.size(), last);
        return isSameOrLeftOver(wanted, actual, rowBeforeEach) ? violation : violation.asWarning();
    }

    /** A slot that is not set keeps its value from the row before, and a buffer that is not cleared grows. */
    private static boolean isSameOrLeftOver(@Nullable Object wanted, @Nullable Object actual, @Nullable Object before) {
        List<?> wantedParts = Values.parts(wanted);
        List<?> actualParts = Values.parts(actual);
        List<?> partsBefore = Values.parts(before);
        if (Comparison.EXACT.same(wanted, actual)
                || (Values.isBlank(wanted) && Comparison.EXACT.same(actual, before))
                || actualParts.size() > wantedParts.size()
                || (actual instanceof String longer && wanted instanceof String text && longer.contains(text))) {
            return true;
        }
        return !actualParts.isEmpty()
                && actualParts.size() == wantedParts.size()
                && Trial.upTo(actualParts.size()).stream()
                        .allMatch(i -> isSameOrLeftOver(
                                wantedParts.get(i),
                                actualParts.get(i),
                                i < partsBefore.size() ? partsBefore.get(i) : null));
    }
}
