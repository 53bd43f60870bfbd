package dev.udfkit.benchmarks;

import dev.udfkit.benchmarks.report.Measure;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** Times contestants at one job. They take turns, so that a slow spell hits all alike, and every answer must be equal. */
public final class Race {
    private final Map<String, Callable<Lap>> contestants = new LinkedHashMap<>();
    private @Nullable Object firstAnswer;

    /** One run of the job. */
    public record Lap(double millis, Object answer) {
        public static Lap time(Callable<?> job) throws Exception {
            long start = System.nanoTime();
            Object answer = job.call();
            return new Lap((System.nanoTime() - start) / 1e6, answer);
        }
    }

    /** Adds a contestant whose whole call is timed. It returns its answer. */
    public Race add(String name, Callable<?> job) {
        return addSelfTimed(name, () -> Lap.time(job));
    }

    /** Adds a contestant with work to leave out of its time. */
    public Race addSelfTimed(String name, Callable<Lap> job) {
        contestants.put(name, job);
        return this;
    }

    /** Returns the milliseconds of each contestant, in the order they were added. */
    public List<Measure> run(int warmUps, int rounds) throws Exception {
        Map<String, List<Double>> times = new LinkedHashMap<>();
        for (int round = -warmUps; round < rounds; round++) {
            for (Map.Entry<String, Callable<Lap>> contestant : contestants.entrySet()) {
                Lap lap = contestant.getValue().call();
                check(contestant.getKey(), lap.answer());
                if (round >= 0) {
                    times.computeIfAbsent(contestant.getKey(), name -> new ArrayList<>())
                            .add(lap.millis());
                }
            }
        }
        return times.entrySet().stream()
                .map(entry -> new Measure(entry.getKey(), entry.getValue()))
                .toList();
    }

    /** Times one more contestant once, after the race, and holds it to the same answer. */
    public Measure alone(String name, Callable<?> job) throws Exception {
        Lap lap = Lap.time(job);
        check(name, lap.answer());
        return Measure.of(name, lap.millis());
    }

    private void check(String name, Object answer) {
        if (firstAnswer == null) {
            firstAnswer = answer;
        } else if (!firstAnswer.equals(answer)) {
            throw new IllegalStateException("%s answered %s, but %s answered %s"
                    .formatted(name, answer, contestants.keySet().iterator().next(), firstAnswer));
        }
    }
}
