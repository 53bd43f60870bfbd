package dev.udfkit.harness.law;

import dev.udfkit.harness.call.Arguments;
import dev.udfkit.harness.call.Carrier;
import dev.udfkit.harness.call.Failures;
import dev.udfkit.harness.call.Form;
import dev.udfkit.harness.call.Host;
import dev.udfkit.harness.call.MergePlan;
import dev.udfkit.harness.call.Outcome;
import dev.udfkit.harness.call.ResultReader;
import dev.udfkit.harness.call.Sample;
import dev.udfkit.harness.call.Stage;
import dev.udfkit.harness.call.Trace;
import dev.udfkit.harness.report.Fault;
import dev.udfkit.harness.value.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator.AggregationBuffer;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator.Mode;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.jspecify.annotations.Nullable;

/** A buffer holds all of one group's state, and nothing else. */
@SuppressWarnings("deprecation") // AggregationBuffer is still the type in every evaluator's methods.
final class BufferLaws {
    private static final int ROWS_TO_GROW = 400;
    private static final int NOTABLE_BYTES = 2048;
    private static final int MAX_PREFIXES = 8;

    /** A way to start a stage, and the input of each row for it. */
    private record Feed(Mode mode, Host.Action<Stage> start, List<Supplier<@Nullable Object[]>> inputs) {
        AggregationBuffer into(Stage stage, AggregationBuffer buffer, List<Integer> rows) throws HiveException {
            for (int row : rows) {
                stage.add(buffer, inputs.get(row).get());
            }
            return buffer;
        }
    }

    private BufferLaws() {}

    static Optional<Violation> isolation(Trial trial, Sample sample) {
        if (sample.size() == 0) {
            return Optional.empty();
        }
        List<Integer> all = Trial.upTo(sample.size());
        List<Integer> front = all.subList(0, (all.size() + 1) / 2);
        List<Integer> back = all.subList(all.size() / 2, all.size());
        return Trial.first(feeds(trial, sample), feed -> {
                    Map<List<Integer>, Outcome> known = new HashMap<>();
                    Function<List<Integer>, Outcome> alone = rows -> known.computeIfAbsent(
                            rows, _ -> finish(trial, sample, feed, stage -> feed.into(stage, stage.newBuffer(), rows)));
                    return isolated(trial, sample, feed, alone, front, back)
                            .or(() -> isolated(trial, sample, feed, alone, back, front))
                            .or(() -> isolated(trial, sample, feed, alone, all, List.of()));
                })
                .map(found -> found.as(Fault.GROUP_STATE_LEAK));
    }

    private static List<Feed> feeds(Trial trial, Sample sample) {
        Arguments arguments = new Arguments(sample, trial.baseline());
        List<Feed> feeds = new ArrayList<>();
        feeds.add(new Feed(
                Mode.COMPLETE,
                () -> first(trial, arguments, Mode.COMPLETE),
                sample.rows().stream()
                        .<Supplier<@Nullable Object[]>>map(row -> () -> arguments.carry(row))
                        .toList()));
        trial.host().attempt(sample, () -> {
            Carrier shuffle = Form.LAZY_BINARY.carrier(TypeInfoUtils.getTypeInfoFromObjectInspector(
                    first(trial, arguments, Mode.PARTIAL1).output()));
            List<Supplier<@Nullable Object[]>> partials = new ArrayList<>();
            for (int i = 0; i < sample.size(); i++) {
                Stage stage = first(trial, arguments, Mode.PARTIAL1);
                Outcome partial = stage.finish(stage.addAll(stage.newBuffer(), arguments, sample.only(i)));
                partials.add(() -> new Object[] {shuffle.carry(partial.value())});
            }
            feeds.add(new Feed(
                    Mode.FINAL,
                    () -> Stage.start(trial.subject(), arguments.inspectors(), Mode.FINAL, shuffle.inspector()),
                    partials));
            return Outcome.NONE;
        });
        return feeds;
    }

    private static Optional<Mismatch> isolated(
            Trial trial,
            Sample sample,
            Feed feed,
            Function<List<Integer>, Outcome> resultAlone,
            List<Integer> other,
            List<Integer> group) {
        Outcome alone = resultAlone.apply(group);
        if (!alone.succeeded() || !resultAlone.apply(other).succeeded()) {
            return Optional.empty();
        }
        String what = "in mode " + feed.mode + ", a group of " + group.size() + " of these rows ";
        Outcome afterReset = finish(trial, sample, feed, stage -> {
            AggregationBuffer buffer = feed.into(stage, stage.newBuffer(), other);
            stage.finish(buffer);
            stage.evaluator().reset(buffer);
            return feed.into(stage, buffer, group);
        });
        String how = what + "in a buffer that was reset";
        return (group.isEmpty()
                        ? trial.compareRegrouped(sample, alone, afterReset, () -> how)
                        : trial.compare(sample, alone, afterReset, how))
                .or(() -> {
                    Outcome interleaved = finish(trial, sample, feed, stage -> {
                        AggregationBuffer buffer = stage.newBuffer();
                        AggregationBuffer neighbour = feed.into(stage, stage.newBuffer(), other);
                        feed.into(stage, buffer, group);
                        feed.into(stage, stage.newBuffer(), other);
                        stage.finish(neighbour);
                        return buffer;
                    });
                    return trial.compare(
                            sample, alone, interleaved, what + "beside other groups of the same evaluator");
                });
    }

    private interface Filling {
        AggregationBuffer fill(Stage stage) throws HiveException;
    }

    private static Outcome finish(Trial trial, Sample sample, Feed feed, Filling filling) {
        return trial.host().attempt(sample, () -> {
            Stage stage = feed.start.run();
            return stage.finish(filling.fill(stage));
        });
    }

    /** A running window frame terminates one buffer after every row, except on Hive, which fills a new one for each. */
    static Optional<Violation> runningResults(Trial trial, Sample whole) {
        Sample sample = whole.slice(0, Math.min(MAX_PREFIXES, whole.size()));
        List<Trace> prefixes = Trial.upTo(sample.size()).stream()
                .map(i -> trial.run(sample.slice(0, i + 1)))
                .toList();
        if (trial.baseline().staged() || !prefixes.stream().allMatch(Trace::succeeded)) {
            return Optional.empty();
        }
        Arguments arguments = new Arguments(sample, trial.baseline());
        List<Mismatch> mismatches = new ArrayList<>();
        List<Mismatch> changedLater = new ArrayList<>();
        Outcome run = trial.host().attempt(sample, () -> {
            Stage stage = first(trial, arguments, Mode.COMPLETE);
            AggregationBuffer buffer = stage.newBuffer();
            Outcome previous = Outcome.NONE;
            for (int i = 0; i < sample.size(); i++) {
                stage.add(buffer, arguments.carry(sample.rows().get(i)));
                if (previous.value() instanceof List || previous.value() instanceof Map) {
                    trial.compare(
                                    sample,
                                    previous,
                                    ResultReader.read(stage.output(), previous.raw()),
                                    "once another row is added, the result kept from row " + i)
                            .ifPresent(changedLater::add);
                }
                previous = stage.finish(buffer);
                trial.compare(
                                sample,
                                prefixes.get(i).end(),
                                previous,
                                "with terminate called after every row, row " + (i + 1))
                        .ifPresent(mismatches::add);
            }
            return Outcome.NONE;
        });
        return mismatches.stream()
                .findFirst()
                .or(() -> Optional.ofNullable(run.failure()).map(failure -> trial.failure(sample, failure)))
                .map(found -> found.as(Fault.TERMINATE_DESTROYS_STATE))
                // A live collection harms only a host that does not copy each frame's result at once.
                .or(() -> changedLater.stream()
                        .findFirst()
                        .map(found -> found.as(Fault.TERMINATE_DESTROYS_STATE).asWarning()))
                .map(violation -> violation.onlyOn("spark", "flink"));
    }

    /** Spark hands a buffer that rows have filled to the evaluator that merges. */
    static Optional<Violation> sharedAcrossModes(Trial trial, Sample sample) {
        MergePlan plan = MergePlan.cut(sample, sample.size() / 2);
        if (sample.size() < 2 || !trial.merged(plan).succeeded()) {
            return Optional.empty();
        }
        Arguments arguments = new Arguments(sample, trial.baseline());
        Outcome shared = trial.host().attempt(sample, () -> {
            Stage rows = first(trial, arguments, Mode.PARTIAL1);
            Stage other = first(trial, arguments, Mode.PARTIAL1);
            Stage last = Stage.start(trial.subject(), arguments.inspectors(), Mode.FINAL, rows.output());
            AggregationBuffer buffer =
                    rows.addAll(rows.newBuffer(), arguments, plan.splits().get(0));
            last.add(buffer, new Object[] {
                other.finish(other.addAll(
                                other.newBuffer(), arguments, plan.splits().get(1)))
                        .raw()
            });
            return last.finish(buffer);
        });
        return Failures.isCrash(shared.failure())
                ? Optional.of(Violation.of(
                                Fault.MODE_SPECIFIC_BUFFER,
                                "a FINAL evaluator that gets a PARTIAL1 buffer fails with " + shared,
                                sample,
                                shared.failure())
                        .onlyOn("spark"))
                : Optional.empty();
    }

    static Optional<Violation> sizeEstimate(Trial trial, Sample sample) {
        if (sample.size() == 0) {
            return Optional.empty();
        }
        Arguments arguments = new Arguments(sample, trial.baseline());
        Outcome measured = trial.host().attempt(sample, () -> {
            Stage stage = first(trial, arguments, Mode.PARTIAL1);
            AggregationBuffer buffer = stage.newBuffer();
            if (!GenericUDAFEvaluator.isEstimable(buffer)) {
                return Outcome.NONE;
            }
            for (int i = 0; i < ROWS_TO_GROW; i++) {
                int serial = i;
                List<@Nullable Object> row = sample.rows().get(i % sample.size());
                stage.add(
                        buffer,
                        arguments.carry(Trial.upTo(row.size()).stream()
                                .map(at -> sample.parameters().get(at).varies()
                                        ? Values.mapLeaves(row.get(at), leaf -> distinct(leaf, serial))
                                        : row.get(at))
                                .toList()));
            }
            long estimate = ((GenericUDAFEvaluator.AbstractAggregationBuffer) buffer).estimate();
            long least = RetainedBytes.atLeast(buffer);
            return least > NOTABLE_BYTES && estimate * 4 < least
                    ? Outcome.of("after " + ROWS_TO_GROW + " distinct rows the buffer holds at least " + least
                            + " bytes, and estimate() gives " + estimate)
                    : Outcome.NONE;
        });
        return measured.value() instanceof String evidence
                ? Optional.of(Violation.of(Fault.BUFFER_SIZE_ESTIMATE, evidence, null, null)
                        .asWarning()
                        .onlyOn("hive"))
                : Optional.empty();
    }

    private static Object distinct(Object leaf, int serial) {
        Map<Class<?>, Object> others = Map.of(
                String.class,
                leaf + "-" + serial,
                Integer.class,
                serial,
                Long.class,
                (long) serial,
                Double.class,
                serial / 4.0);
        return others.getOrDefault(leaf.getClass(), leaf);
    }

    private static Stage first(Trial trial, Arguments arguments, Mode mode) throws Exception {
        return Stage.start(trial.subject(), arguments.inspectors(), mode, arguments.inspectors());
    }
}
