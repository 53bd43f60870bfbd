package dev.udfkit.harness.law;

import dev.udfkit.harness.call.Conditions;
import dev.udfkit.harness.call.Failures;
import dev.udfkit.harness.call.Form;
import dev.udfkit.harness.call.MergePlan;
import dev.udfkit.harness.call.Outcome;
import dev.udfkit.harness.call.Parameter;
import dev.udfkit.harness.call.Sample;
import dev.udfkit.harness.call.Trace;
import dev.udfkit.harness.generate.Vocabulary;
import dev.udfkit.harness.report.Fault;
import dev.udfkit.harness.value.Comparison;
import dev.udfkit.harness.value.Values;
import dev.udfkit.runtime.Struct;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.jspecify.annotations.Nullable;

/** An aggregate that runs in stages gives what one pass gives. */
final class MergeLaws {
    private static final int MAX_SINGLE_ROW_PARTIALS = 32;

    private MergeLaws() {}

    static Optional<Violation> modes(Trial trial, Sample sample) {
        if (trial.baseline().staged()) {
            return trial.compare(sample, Conditions.of(trial.baseline().form(0)), "in mode COMPLETE")
                    .map(found -> found.as(Fault.MODE_CONFUSION));
        }
        if (!trial.expected(sample).succeeded() || sample.size() == 0) {
            return Optional.empty();
        }
        MergePlan whole = MergePlan.whole(sample);
        return against(trial, sample, whole)
                .map(found -> found.as(blameOnePartial(trial, sample, found)))
                .or(() -> against(trial, sample, whole.throughPartial2())
                        .map(found -> found.isSilent() && losesParameter(trial, sample)
                                ? found.as(Fault.PARAMETER_LOST_IN_MERGE)
                                : found.as(Fault.MODE_CONFUSION).blaming(Fault.MODE_CONFUSION)));
    }

    private static Fault blameOnePartial(Trial trial, Sample sample, Mismatch found) {
        MergePlan whole = MergePlan.whole(sample);
        if (Stream.of(Form.LAZY_BINARY, Form.WRITABLE)
                .anyMatch(form -> against(trial, sample, whole.by(form)).isEmpty())) {
            return Fault.PARTIAL_NOT_PLAIN_DATA;
        }
        Outcome partial = whole.firstPartial(trial.host(), trial.baseline());
        if (partial.lostDecimal() != null) {
            return Fault.DECIMAL_PRECISION;
        }
        if (!Failures.causedBy(found.failure(), ClassCastException.class) && losesParameter(trial, sample)) {
            return Fault.PARAMETER_LOST_IN_MERGE;
        }
        boolean looksLikeAPartial = sample.width() == 1 && !(sample.types().get(0) instanceof PrimitiveTypeInfo);
        // A merge that mishandles splits is still right for one row.
        boolean rightForOneRow =
                against(trial, sample.only(0), MergePlan.whole(sample.only(0))).isEmpty();
        return found.isSilent() && rightForOneRow && !looksLikeAPartial ? Fault.MERGE_ORDER : Fault.MODE_CONFUSION;
    }

    /** Whether the value of an option is missing from the partial of no row or of each single row. */
    private static boolean losesParameter(Trial trial, Sample sample) {
        List<Outcome> partials = Trial.upTo(Math.min(4, sample.size())).stream()
                .map(i -> MergePlan.whole(sample.slice(i, sample.size())).firstPartial(trial.host(), trial.baseline()))
                .filter(Outcome::succeeded)
                .toList();
        return Trial.upTo(sample.width()).stream()
                .filter(i -> !sample.parameters().get(i).varies() && !showsInPartial(trial, sample, i))
                .map(i -> sample.parameters().get(i).value())
                .anyMatch(option -> partials.stream().anyMatch(partial -> !holdsField(partial.value(), option)));
    }

    /** Whether a nearby number changes the partial of one row, which then carries the option in some form. */
    private static boolean showsInPartial(Trial trial, Sample sample, int position) {
        Parameter option = sample.parameters().get(position);
        if (!(option.value() instanceof Number number && option.type() instanceof PrimitiveTypeInfo type)
                || !Double.isFinite(number.doubleValue())
                || sample.size() == 0) {
            return false;
        }
        double value = number.doubleValue();
        Sample row = sample.only(0);
        Outcome usual = MergePlan.whole(row).firstPartial(trial.host(), trial.baseline());
        return Vocabulary.asNumber(type, BigDecimal.valueOf(value == Math.rint(value) ? value + 1 : value / 2))
                .map(nearby -> MergePlan.whole(row.with(position, option.as(option.role(), nearby)))
                        .firstPartial(trial.host(), trial.baseline()))
                .filter(other -> usual.succeeded() && other.succeeded() && !usual.agreesWith(other, Comparison.EXACT))
                .isPresent();
    }

    /** An option has a field of its own; an equal value among collected rows is a coincidence. */
    private static boolean holdsField(@Nullable Object partial, @Nullable Object option) {
        if (partial instanceof Struct struct) {
            return struct.values().stream()
                    .anyMatch(field -> Comparison.EXACT.same(field, option) || holdsField(field, option));
        }
        return partial instanceof List<?> list && !list.isEmpty() && Comparison.EXACT.same(list.get(0), option);
    }

    static Optional<Violation> transport(Trial trial, Sample sample) {
        MergePlan plan = MergePlan.cut(sample, sample.size() / 3, sample.size() * 2 / 3);
        MergePlan filled = MergePlan.of(
                plan.splits().stream().filter(split -> split.size() > 0).toList());
        if (sample.size() == 0) {
            return Optional.empty();
        }
        Outcome direct = trial.merged(filled);
        Outcome writable = trial.merged(filled.by(Form.WRITABLE));
        if (!direct.succeeded()) {
            return Optional.empty();
        }
        Optional<Violation> shuffled =
                sent(trial, sample, direct, filled.by(Form.LAZY_BINARY), Fault.PARTIAL_NOT_PLAIN_DATA);
        // Padding and reuse can change a shuffled partial's value, but cannot make a cast fail.
        return shuffled.filter(found -> Failures.causedBy(found.cause(), ClassCastException.class))
                .or(() -> sent(trial, sample, writable, filled.by(Form.PADDED), Fault.BACKING_ARRAY_PADDING))
                .or(() -> sent(trial, sample, writable, filled.by(Form.REUSED), Fault.INPUT_RETAINED))
                .or(() -> shuffled)
                .or(() -> sent(trial, sample, direct, filled.by(Form.WRITABLE), Fault.PARTIAL_NOT_PLAIN_DATA))
                .or(() -> {
                    Outcome combined = trial.merged(filled.throughPartial2());
                    return sent(
                            trial,
                            sample,
                            combined,
                            filled.throughPartial2().by(Form.LAZY_BINARY),
                            Fault.PARTIAL_NOT_PLAIN_DATA);
                });
    }

    private static Optional<Violation> sent(Trial trial, Sample sample, Outcome usual, MergePlan plan, Fault fault) {
        return usual.succeeded()
                ? trial.compare(sample, usual, trial.merged(plan), plan::toString)
                        .map(found -> found.as(fault))
                : Optional.empty();
    }

    static Optional<Violation> splits(Trial trial, Sample sample) {
        return anySplit(trial, sample).map(found -> {
            Sample withoutNulls = sample.filter(i -> !sample.rows().get(i).contains(null));
            if (withoutNulls.size() < sample.size()
                    && anySplit(trial, withoutNulls).isEmpty()) {
                return found.as(Fault.EMPTY_GROUP);
            }
            return found.as(losesParameter(trial, sample) ? Fault.PARAMETER_LOST_IN_MERGE : Fault.MERGE_ORDER);
        });
    }

    private static Optional<Mismatch> anySplit(Trial trial, Sample sample) {
        int size = sample.size();
        if (size < 2 || !trial.expected(sample).succeeded()) {
            return Optional.empty();
        }
        Set<List<Integer>> cuts = new LinkedHashSet<>(List.of(List.of(1), List.of(size / 2), List.of(size - 1)));
        if (size > 2) {
            cuts.add(List.of(size / 3, size - 1));
            cuts.add(Trial.upTo(Math.min(size, MAX_SINGLE_ROW_PARTIALS)).stream()
                    .skip(1)
                    .toList());
        }
        List<MergePlan> plans = new ArrayList<>();
        for (List<Integer> starts : cuts) {
            MergePlan plan = MergePlan.cut(
                    sample, starts.stream().mapToInt(Integer::intValue).toArray());
            plans.add(plan);
            if (starts.size() > 1) {
                plans.add(plan.throughPartial2());
            }
            if (!trial.inRowOrder()) {
                plans.add(plan.reversed());
            }
        }
        if (against(trial, sample, MergePlan.whole(sample).throughPartial2()).isPresent()) {
            plans.removeIf(MergePlan::combined);
        }
        return Trial.first(
                plans,
                plan -> against(trial, sample, plan)
                        .filter(found ->
                                found.isSilent() ? !isExcused(trial, sample, plan) : takesEachSplit(trial, plan)));
    }

    /** A row that the function cannot take at the start of a group says nothing of merging. */
    private static boolean takesEachSplit(Trial trial, MergePlan plan) {
        return plan.splits().stream()
                .allMatch(split -> trial.expected(split).rows().stream().allMatch(Outcome::succeeded));
    }

    /** Either of two rows that tie on one argument may win. */
    private static boolean isExcused(Trial trial, Sample sample, MergePlan plan) {

        List<Integer> columns = Trial.upTo(sample.width()).stream()
                .filter(i -> sample.parameters().get(i).varies())
                .toList();
        boolean ties = columns.size() > 1
                && columns.stream()
                        .anyMatch(i -> sample.rows().stream()
                                        .map(row -> Values.sql(row.get(i)))
                                        .distinct()
                                        .count()
                                < sample.size());
        return ties && against(trial, plan.rows(), plan).isEmpty();
    }

    static Optional<Violation> emptyPartials(Trial trial, Sample sample) {
        MergePlan whole = MergePlan.whole(sample);
        if (!trial.expected(sample).succeeded()
                || (sample.size() > 0 && against(trial, sample, whole).isPresent())) {
            return Optional.empty();
        }
        MergePlan amongEmpty = MergePlan.cut(sample, 0, sample.size());
        List<MergePlan> plans = new ArrayList<>(List.of(amongEmpty));
        if (sample.size() > 0 && against(trial, sample, whole.throughPartial2()).isEmpty()) {
            plans.add(amongEmpty.throughPartial2());
        }
        if (sample.size() > 0
                && against(trial, sample, whole.by(Form.LAZY_BINARY)).isEmpty()) {
            plans.add(amongEmpty.by(Form.LAZY_BINARY));
        }
        plans.add(whole.andNullPartial());
        return Trial.first(
                plans,
                plan -> against(trial, sample, plan)
                        .filter(found -> !found.isSilent() || !isExcused(trial, sample, plan))
                        .map(found -> found.as(Fault.EMPTY_GROUP))
                        .map(violation -> plan.withNullPartial() ? violation.onlyOn("hive-2.3") : violation));
    }

    static Optional<Violation> emptyGroups(Trial trial, Sample sample) {
        List<@Nullable Object> nulls = Collections.nCopies(sample.width(), null);
        boolean merges = sample.size() > 0
                && against(trial, sample, MergePlan.whole(sample)).isEmpty();
        return Trial.first(List.of(sample.slice(0, 0), sample.withRows(List.of(nulls, nulls))), group -> {
            Trace trace = trial.expected(group);
            if (!trace.planned() || !trace.rows().stream().allMatch(Outcome::succeeded)) {
                return Optional.empty();
            }
            Throwable failure = trace.end().failure();
            if (failure != null) {
                boolean broken = Failures.isCrash(failure) || Failures.escapedFromJdk(failure);
                return broken ? Optional.of(trial.failure(group, failure).as(Fault.EMPTY_GROUP)) : Optional.empty();
            }
            return Trial.first(
                            merges
                                    ? List.of(MergePlan.whole(group), MergePlan.of(List.of(group, group)))
                                    : List.<MergePlan>of(),
                            plan -> against(trial, plan.rows(), plan))
                    .map(found -> found.as(Fault.EMPTY_GROUP));
        });
    }

    private static Optional<Mismatch> against(Trial trial, Sample sample, MergePlan plan) {
        return trial.compareRegrouped(sample, trial.expected(sample).end(), trial.merged(plan), plan::toString);
    }
}
