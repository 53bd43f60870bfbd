package dev.udfkit.harness.law;

import static java.util.Objects.requireNonNull;

import dev.udfkit.harness.bytecode.AmbientCalls;
import dev.udfkit.harness.bytecode.OwnCode;
import dev.udfkit.harness.bytecode.StaticWrites;
import dev.udfkit.harness.call.Failures;
import dev.udfkit.harness.call.Outcome;
import dev.udfkit.harness.call.Parameter;
import dev.udfkit.harness.call.ResultReader;
import dev.udfkit.harness.call.Sample;
import dev.udfkit.harness.call.Subject;
import dev.udfkit.harness.call.Trace;
import dev.udfkit.harness.report.Fault;
import dev.udfkit.harness.value.Comparison;
import dev.udfkit.runtime.Struct;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Phaser;
import java.util.stream.Stream;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;

/** A result depends on the arguments, not on other rows, instances or threads. */
public final class StateLaws {
    private static final int THREADS = 3;
    private static final int PASSES = 6;
    private static final int REPEATS_WITH_A_RANDOM_SOURCE = 25;

    private StateLaws() {}

    /** How two runs of one sample on new instances differ, if they do. The other laws rely on their agreeing. */
    public static Optional<Violation> repetition(Trial trial, Sample sample) {
        OwnCode code = trial.subject().code();
        boolean random = new AmbientCalls(code).mayVary();
        return Trial.first(
                        Trial.upTo(random ? REPEATS_WITH_A_RANDOM_SOURCE : 1),
                        _ -> trial.compare(sample, trial.baseline(), "on a second, new instance"))
                .map(found -> {
                    boolean counter = trial.kind() == Subject.Kind.SCALAR
                            && trial.expected(sample).result() instanceof PrimitiveObjectInspector;
                    boolean shared = !random
                            && !counter
                            && new StaticWrites(code).first().isPresent();
                    return found.as(shared ? Fault.STATIC_STATE : Fault.UNDECLARED_NONDETERMINISM);
                });
    }

    static Optional<Violation> history(Trial trial, Sample sample) {
        if (!trial.repeatable() || trial.subject().mayVary()) {
            return Optional.empty();
        }
        List<Outcome> alone = Trial.upTo(sample.size()).stream()
                .map(i -> resultAlone(trial, sample.only(i)))
                .toList();
        return Trial.first(Trial.upTo(sample.size()), i -> repeatedRow(trial, sample.only(i), alone.get(i)))
                .or(() -> inSequence(trial, sample, alone))
                .or(() -> {
                    List<Outcome> backwards = new ArrayList<>(alone);
                    Collections.reverse(backwards);
                    return inSequence(trial, sample.reversed(), backwards);
                });
    }

    private static Outcome resultAlone(Trial trial, Sample row) {
        Trace trace = trial.run(row);
        return trace.planned() ? trace.rows().get(0) : Outcome.failed(requireNonNull(trace.refusal()));
    }

    private static Optional<Violation> repeatedRow(Trial trial, Sample row, Outcome alone) {
        Sample thrice = row.followedBy(row).followedBy(row);
        List<Outcome> repeats = trial.run(thrice).rows();
        return Trial.first(
                Trial.upTo(repeats.size()),
                i -> departure(trial, thrice, alone, repeats.get(i), "a repeat of the row")
                        .map(found -> trial.kind() == Subject.Kind.TABLE
                                ? StaleRows.judge(found, alone, repeats.subList(0, i + 1))
                                : found.as(
                                        isLeftOver(alone, repeats.get(i))
                                                ? Fault.UDTF_STALE_ROW
                                                : Fault.UNDECLARED_NONDETERMINISM)));
    }

    private static Optional<Violation> inSequence(Trial trial, Sample sample, List<Outcome> alone) {
        List<Outcome> together = trial.expected(sample).rows();
        return Trial.first(
                Trial.upTo(together.size()),
                i -> departure(trial, sample, alone.get(i), together.get(i), "after the rows before it, row " + (i + 1))
                        .map(found -> {
                            if (keepsFirstValue(trial, sample, alone, together)) {
                                return found.as(Fault.CONSTANT_ASSUMED);
                            }
                            if (trial.kind() == Subject.Kind.TABLE) {
                                return StaleRows.judge(found, alone.get(i), together.subList(0, i + 1));
                            }
                            boolean unchanged = i > 0 && trial.agree(together.get(i - 1), together.get(i));
                            return found.as(
                                    unchanged || isLeftOver(alone.get(i), together.get(i))
                                            ? Fault.UDTF_STALE_ROW
                                            : Fault.UNDECLARED_NONDETERMINISM);
                        }));
    }

    /** Refusing an argument that changes between rows is legal. */
    private static Optional<Mismatch> departure(Trial trial, Sample input, Outcome alone, Outcome actual, String what) {
        return alone.succeeded() && (actual.succeeded() || Failures.isCrash(actual.failure()))
                ? trial.compare(input, alone, actual, what)
                : Optional.empty();
    }

    private static boolean isLeftOver(Outcome alone, Outcome actual) {
        Object value = actual.value();
        return value instanceof List
                || value instanceof Map
                || value instanceof Struct
                || (value instanceof String longer && alone.value() instanceof String text && longer.contains(text));
    }

    /** Whether the rows behave as if one argument, or all after the first, had the value of the first row that was evaluated. */
    private static boolean keepsFirstValue(Trial trial, Sample sample, List<Outcome> alone, List<Outcome> together) {
        List<Integer> all = Trial.upTo(sample.width());
        Stream<List<Integer>> choices = all.size() < 2
                ? Stream.empty()
                : Stream.concat(all.stream().map(List::of), Stream.of(all.subList(1, all.size())));
        return choices.anyMatch(positions -> Trial.upTo(Math.min(3, sample.size())).stream()
                .anyMatch(source -> keepsValuesOf(source, positions, trial, sample, alone, together)));
    }

    private static boolean keepsValuesOf(
            int source,
            List<Integer> positions,
            Trial trial,
            Sample sample,
            List<Outcome> alone,
            List<Outcome> together) {
        Sample held = sample;
        for (int position : positions) {
            held = held.holding(position, Parameter.Role.STEADY, source);
        }
        for (int i = 0; i < sample.size(); i++) {
            boolean unread = i < source || (positions.size() == 1 && sample.value(i, positions.get(0)) == null);
            if (!trial.agree(together.get(i), unread ? alone.get(i) : resultAlone(trial, held.only(i)))) {
                return false;
            }
        }
        return true;
    }

    /** Two calls in one expression: the first result must survive the second call. */
    static Optional<Violation> heldResult(Trial trial, Sample sample) {
        if (sample.size() < 2 || trial.kind() == Subject.Kind.TABLE) {
            return Optional.empty();
        }
        Trace first = trial.run(sample.only(0));
        if (!first.succeeded()) {
            return Optional.empty();
        }
        ObjectInspector inspector = requireNonNull(first.result());
        Object held = (trial.kind() == Subject.Kind.SCALAR ? first.rows().get(0) : first.end()).raw();
        Outcome before = ResultReader.read(inspector, held);
        return Trial.first(Trial.upTo(Math.min(4, sample.size() - 1)), i -> {
            trial.run(sample.only(i + 1));
            Outcome after = ResultReader.read(inspector, held);
            return before.agreesWith(after, Comparison.EXACT)
                    ? Optional.empty()
                    : Optional.of(Violation.of(
                            Fault.STATIC_STATE,
                            "the first row's result changes from " + before + " to " + after
                                    + " when another instance is called",
                            sample,
                            null));
        });
    }

    static Optional<Violation> threads(Trial trial, Sample sample) {
        Trace usual = trial.expected(sample);
        Queue<Trace> traces = new ConcurrentLinkedQueue<>();
        Phaser start = new Phaser(THREADS);
        Runnable task = () -> {
            start.arriveAndAwaitAdvance();
            for (int pass = 0; pass < PASSES; pass++) {
                traces.add(trial.run(sample));
            }
        };
        ExecutorService threads = Executors.newFixedThreadPool(THREADS, work -> {
            Thread thread = new Thread(work, "udfkit-contract-task");
            thread.setDaemon(true);
            return thread;
        });
        try {
            CompletableFuture<?>[] tasks = new CompletableFuture<?>[THREADS];
            Arrays.setAll(tasks, i -> CompletableFuture.runAsync(task, threads));
            trial.host()
                    .attempt(
                            sample,
                            () -> Outcome.of(CompletableFuture.allOf(tasks).get()));
        } finally {
            threads.shutdown();
        }
        return Trial.first(
                        traces, trace -> trial.compare(sample, usual, trace, "beside other instances in other threads"))
                // A race can also leave a result unreadable, which is then no fault of its inspector.
                .map(found -> Violation.of(Fault.STATIC_STATE, found.evidence(), found.input(), found.failure()));
    }
}
