package dev.udfkit.harness.call;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator.AggregationBuffer;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator.Mode;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.jspecify.annotations.Nullable;

/**
 * One way of running an aggregate in stages, with a new evaluator for each.
 *
 * @param splits the rows of each PARTIAL1 task, in the order in which the partials are merged
 * @param combined whether pairs of partials pass through PARTIAL2 before FINAL
 * @param transport the form in which partials arrive, or null to hand over the objects themselves
 * @param withNullPartial whether a null partial is merged too, as a reducer of Hive 2.3 with no input does
 */
@SuppressWarnings("deprecation") // AggregationBuffer is still the type in every evaluator's methods.
public record MergePlan(
        List<Sample> splits, boolean combined, @Nullable Form transport, boolean withNullPartial) {
    private record Partials(ObjectInspector inspector, List<Outcome> values) {}

    /** The whole sample as one partial, handed over as it is. */
    public static MergePlan whole(Sample sample) {
        return of(List.of(sample));
    }

    public static MergePlan of(List<Sample> splits) {
        return new MergePlan(splits, false, null, false);
    }

    /** Cuts a sample before each of the given rows. */
    public static MergePlan cut(Sample sample, int... starts) {
        int[] bounds = IntStream.concat(IntStream.of(0, sample.size()), IntStream.of(starts))
                .sorted()
                .toArray();
        return of(IntStream.range(1, bounds.length)
                .mapToObj(i -> sample.slice(bounds[i - 1], bounds[i]))
                .toList());
    }

    public MergePlan throughPartial2() {
        return new MergePlan(splits, true, transport, withNullPartial);
    }

    public MergePlan by(Form form) {
        return new MergePlan(splits, combined, form, withNullPartial);
    }

    public MergePlan andNullPartial() {
        return new MergePlan(splits, combined, transport, true);
    }

    public MergePlan reversed() {
        List<Sample> reversed = new ArrayList<>(splits);
        Collections.reverse(reversed);
        return new MergePlan(reversed, combined, transport, withNullPartial);
    }

    /** All the rows, in the order of merging. */
    public Sample rows() {
        List<List<@Nullable Object>> rows = new ArrayList<>();
        splits.forEach(split -> rows.addAll(split.rows()));
        return splits.get(0).withRows(rows);
    }

    public Outcome run(Host host, Conditions conditions) {
        return host.attempt(rows(), () -> {
            ObjectInspector[] arguments = new Arguments(splits.get(0), conditions).inspectors();
            Partials partials = firstStage(host, conditions);
            if (combined) {
                List<Outcome> pairs = new ArrayList<>();
                ObjectInspector inspector = partials.inspector;
                for (int i = 0; i < partials.values.size(); i += 2) {
                    List<Outcome> pair = partials.values.subList(i, Math.min(i + 2, partials.values.size()));
                    Partials merged = merge(host, arguments, Mode.PARTIAL2, new Partials(partials.inspector, pair));
                    pairs.addAll(merged.values);
                    inspector = merged.inspector;
                }
                partials = new Partials(inspector, pairs);
            }
            return merge(host, arguments, Mode.FINAL, partials).values.get(0);
        });
    }

    /** The partial of the first split. */
    public Outcome firstPartial(Host host, Conditions conditions) {
        return host.attempt(
                splits.get(0), () -> firstStage(host, conditions).values.get(0));
    }

    private Partials firstStage(Host host, Conditions conditions) throws Exception {
        List<Outcome> values = new ArrayList<>();
        ObjectInspector inspector = null;
        for (Sample split : splits) {
            Arguments arguments = new Arguments(split, conditions);
            Stage stage = Stage.start(host.subject(), arguments.inspectors(), Mode.PARTIAL1, arguments.inspectors());
            values.add(stage.finish(stage.addAll(stage.newBuffer(), arguments, split)));
            inspector = stage.output();
        }
        return new Partials(requireNonNull(inspector), values);
    }

    private Partials merge(Host host, ObjectInspector[] arguments, Mode mode, Partials partials) throws Exception {
        Carrier carrier = transport == null
                ? null
                : transport.carrier(TypeInfoUtils.getTypeInfoFromObjectInspector(partials.inspector));
        Stage stage = Stage.start(
                host.subject(), arguments, mode, carrier == null ? partials.inspector : carrier.inspector());
        AggregationBuffer buffer = stage.newBuffer();
        if (withNullPartial) {
            stage.add(buffer, new Object[1]);
        }
        for (Outcome partial : partials.values) {
            stage.add(buffer, new Object[] {carrier == null ? partial.raw() : carrier.carry(partial.value())});
        }
        return new Partials(stage.output(), List.of(stage.finish(buffer)));
    }

    @Override
    public String toString() {
        return "PARTIAL1" + (combined ? ", PARTIAL2" : "") + " and FINAL over partials of "
                + splits.stream().map(split -> String.valueOf(split.size())).collect(joining(" + ")) + " rows"
                + (withNullPartial ? " and a null partial" : "")
                + (transport == null ? "" : ", sent as " + transport + ",");
    }
}
