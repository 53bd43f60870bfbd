package dev.udfkit.benchmarks.report;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One row of the results.
 *
 * @param unit of every sample, such as {@code ms}
 * @param goal the least that the best peer's median divided by ours should be; with no peers, the most that ours may be
 * @param column for a figure that is one cell of a grid, and not a whole row
 */
public record Figure(
        String what,
        String unit,
        Measure ours,
        List<Measure> peers,
        double goal,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String column) {
    public Figure(String what, String unit, Measure ours, List<Measure> peers, double goal) {
        this(what, unit, ours, peers, goal, null);
    }

    /** Times in milliseconds, ours first. */
    public static Figure ofTimes(String what, List<Measure> contestants, double goal) {
        return new Figure(what, "ms", contestants.get(0), contestants.subList(1, contestants.size()), goal);
    }

    public static Figure atMost(String what, String unit, Measure ours, double limit) {
        return new Figure(what, unit, ours, List.of(), limit);
    }

    public boolean meetsGoal() {
        return peers.isEmpty() ? ours.median() <= goal : ratio() >= goal;
    }

    public double ratio() {
        return bestPeer().median() / ours.median();
    }

    /** The ratio between the quartiles that suit us least. */
    public double lowRatio() {
        return bestPeer().quantile(0.25) / ours.quantile(0.75);
    }

    public double highRatio() {
        return bestPeer().quantile(0.75) / ours.quantile(0.25);
    }

    public Measure bestPeer() {
        return peers.stream().min(Comparator.comparingDouble(Measure::median)).orElseThrow();
    }
}
