package dev.udfkit.benchmarks.report;

import java.util.List;

/** One contestant's repeated readings. Less is better. */
public record Measure(String name, List<Double> samples) {
    public Measure {
        if (samples.isEmpty()) {
            throw new IllegalArgumentException(name + " has no samples");
        }
        samples = samples.stream().sorted().toList();
    }

    public static Measure of(String name, double value) {
        return new Measure(name, List.of(value));
    }

    public double median() {
        return quantile(0.5);
    }

    public Measure named(String newName) {
        return new Measure(newName, samples);
    }

    public Measure times(String newName, double factor) {
        return new Measure(
                newName, samples.stream().map(sample -> sample * factor).toList());
    }

    double quantile(double fraction) {
        double place = fraction * (samples.size() - 1);
        double below = samples.get((int) Math.floor(place));
        return below + (samples.get((int) Math.ceil(place)) - below) * (place - Math.floor(place));
    }
}
