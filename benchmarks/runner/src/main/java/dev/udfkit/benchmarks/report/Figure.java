package dev.udfkit.benchmarks.report;

import java.util.Comparator;
import java.util.List;

/**
 * One row of the results.
 *
 * @param unit of every sample, such as {@code ms}
 * @param goal the least that the best peer's median divided by ours should be; with no peers, the most that ours may be
 */
public record Figure(String what, String unit, Measure ours, List<Measure> peers, double goal) {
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
