package dev.udfkit.benchmarks.groups;

import dev.udfkit.benchmarks.Bench;
import dev.udfkit.benchmarks.Group;
import dev.udfkit.benchmarks.report.Figure;
import dev.udfkit.benchmarks.report.Measure;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** The cost of one call where the host does not vectorize, by JMH. */
public final class RowMode implements Group {
    private static final TimeValue ITERATION = TimeValue.milliseconds(200);

    @Override
    public String name() {
        return "rows";
    }

    @Override
    public String title() {
        return "Row mode, for each row";
    }

    @Override
    public List<Figure> run(Bench bench) throws Exception {
        List<Figure> figures = new ArrayList<>();
        for (RowCalls.Kind kind : RowCalls.Kind.values()) {
            if (!RowCalls.answers(kind, true).equals(RowCalls.answers(kind, false))) {
                throw new IllegalStateException("The two forms of the " + kind.label + " give different answers");
            }
            List<IterationResult> ours = new ArrayList<>();
            List<IterationResult> theirs = new ArrayList<>();
            for (int forks = bench.scaled(5); forks > 0; forks--) {
                ours.addAll(fork(kind, true));
                theirs.addAll(fork(kind, false));
            }
            figures.add(new Figure(
                    "Row mode, " + kind.label,
                    "ns",
                    nanos("udfkit", ours),
                    List.of(nanos("hand-written", theirs)),
                    1 / 1.05));
            if (kind.primitive) {
                // Whole bytes, since JMH's own work adds a fraction.
                List<Double> bytes = ours.stream()
                        .map(result -> Math.rint(Objects.requireNonNull(
                                        result.getSecondaryResults().get("gc.alloc.rate.norm"))
                                .getScore()))
                        .toList();
                figures.add(Figure.atMost("Allocation, " + kind.label, "bytes", new Measure("udfkit", bytes), 0));
            }
        }
        return figures;
    }

    private static List<IterationResult> fork(RowCalls.Kind kind, boolean generated) throws RunnerException {
        var options = new OptionsBuilder()
                .include(RowCalls.class.getName())
                .param("kind", kind.name())
                .param("generated", String.valueOf(generated))
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .forks(1)
                // In place of this JVM's options, which turn the optimising compiler off.
                .jvmArgs(
                        "-Xmx512m",
                        "-XX:+UseParallelGC",
                        "--add-opens=java.base/java.net=ALL-UNNAMED",
                        "--sun-misc-unsafe-memory-access=allow")
                .warmupIterations(4)
                .warmupTime(ITERATION)
                .measurementIterations(4)
                .measurementTime(ITERATION)
                .addProfiler(GCProfiler.class)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        return new Runner(options.build())
                .runSingle().getBenchmarkResults().stream()
                        .flatMap(fork -> fork.getIterationResults().stream())
                        .toList();
    }

    private static Measure nanos(String name, List<IterationResult> results) {
        return new Measure(
                name,
                results.stream()
                        .map(result -> result.getPrimaryResult().getScore())
                        .toList());
    }
}
