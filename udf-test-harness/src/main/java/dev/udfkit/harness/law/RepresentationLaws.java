package dev.udfkit.harness.law;

import dev.udfkit.harness.call.Carrier;
import dev.udfkit.harness.call.Conditions;
import dev.udfkit.harness.call.Failures;
import dev.udfkit.harness.call.Form;
import dev.udfkit.harness.call.OpaqueInspectors;
import dev.udfkit.harness.call.Outcome;
import dev.udfkit.harness.call.Parameter;
import dev.udfkit.harness.call.Sample;
import dev.udfkit.harness.call.Subject;
import dev.udfkit.harness.call.Trace;
import dev.udfkit.harness.call.VectorPath;
import dev.udfkit.harness.report.Fault;
import dev.udfkit.harness.value.HiveTypes;
import dev.udfkit.harness.value.Values;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedExpressions;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;

/** The objects that carry a value do not matter, and they belong to the caller. */
final class RepresentationLaws {
    /** A batch holds 1,024 rows, of which a filtered one uses every other. */
    private static final int MAX_BATCH_ROWS = 500;

    private static final Pattern FRACTION = Pattern.compile("[-+]?\\d*\\.\\d*");

    private static final Set<TypeInfo> WITH_BUFFERS =
            Set.of(TypeInfoFactory.stringTypeInfo, TypeInfoFactory.binaryTypeInfo);

    private RepresentationLaws() {}

    static Optional<Violation> padding(Trial trial, Sample sample) {
        boolean hasBuffers = sample.types().stream().flatMap(HiveTypes::leaves).anyMatch(WITH_BUFFERS::contains);
        return hasBuffers
                ? againstWritables(trial, sample, Form.PADDED).map(found -> found.as(Fault.BACKING_ARRAY_PADDING))
                : Optional.empty();
    }

    static Optional<Violation> retention(Trial trial, Sample sample) {
        return sample.size() < 2
                ? Optional.empty()
                : againstWritables(trial, sample, Form.REUSED).map(found -> found.as(Fault.INPUT_RETAINED));
    }

    private static Optional<Mismatch> againstWritables(Trial trial, Sample sample, Form form) {
        Conditions writable = trial.baseline().in(Form.WRITABLE);
        Trace usual = writable.equals(trial.baseline())
                ? trial.expected(sample)
                : trial.host().run(sample, writable);
        return trial.compare(
                sample, usual, trial.host().run(sample, trial.baseline().in(form)), "with " + form);
    }

    static Optional<Violation> mutation(Trial trial, Sample sample) {
        return Trial.first(List.of(Form.WRITABLE, Form.JAVA), form -> {
            int changed = trial.host()
                    .runWatchingArguments(sample, trial.baseline().in(form))
                    .changedArgument();
            return changed < 0
                    ? Optional.empty()
                    : Optional.of(Violation.of(
                            Fault.INPUT_MUTATED,
                            "argument " + (changed + 1) + " holds another value after the call",
                            sample,
                            null));
        });
    }

    static Optional<Violation> forms(Trial trial, Sample whole) {
        Sample sample = withoutFractions(whole);
        long comparisons = OpaqueInspectors.rawComparisons();
        Optional<Mismatch> opaque = uniform(trial, sample, Form.OPAQUE);
        boolean comparedRaw = OpaqueInspectors.rawComparisons() > comparisons;
        boolean byEquality = comparedRaw && opaque.filter(Mismatch::isSilent).isPresent();
        Optional<Mismatch> alike = Trial.first(
                List.of(Form.WRITABLE, Form.JAVA, Form.LAZY_TEXT, Form.LAZY_BINARY),
                form -> uniform(trial, sample, form));
        Function<Mismatch, Violation> blame = found -> found.as(
                byEquality && found.isSilent()
                        ? Fault.RAW_OBJECT_EQUALITY
                        : Failures.causedBy(found.failure(), UnsupportedOperationException.class)
                                ? Fault.INPUT_MUTATED
                                : Fault.ASSUMED_REPRESENTATION);
        Optional<Violation> mixed = mixed(trial, sample)
                .map(found -> found.as(found.isSilent() ? Fault.RAW_OBJECT_EQUALITY : Fault.ASSUMED_REPRESENTATION));
        return mixed.filter(found -> byEquality && found.cause() == null)
                .or(() -> alike.map(blame))
                .or(() -> mixed)
                // All of Hive's own objects work, so only a host with inspectors of its own would show it.
                .or(() -> opaque.map(blame).map(Violation::asWarning));
    }

    /** Hive's own conversion of such text to an integer differs between String, Text and varchar. */
    static Sample withoutFractions(Sample sample) {
        return sample.filter(row -> !Values.anyPart(
                sample.rows().get(row),
                part -> part instanceof String text && FRACTION.matcher(text).matches()));
    }

    private static Optional<Mismatch> uniform(Trial trial, Sample sample, Form form) {
        Conditions conditions = trial.baseline().in(form);
        if (conditions.equals(trial.baseline())) {
            return Optional.empty();
        }
        Sample held = sample;
        if (form == Form.LAZY_TEXT || form == Form.LAZY_BINARY) {
            List<Carrier> carriers = conditions.carriers(sample);
            held = sample.filter(row -> IntStream.range(0, sample.width())
                    .allMatch(i -> carriers.get(i).preserves(sample.value(row, i))));
        }
        Sample input = held.size() == sample.size() ? sample : held;
        if (form == Form.LAZY_TEXT && trial.kind() == Subject.Kind.AGGREGATE) {
            // A table's own objects reach only PARTIAL1; mode COMPLETE comes after a shuffle.
            Trace usual = trial.host().run(input, trial.baseline().inTwoStages());
            return usual.succeeded()
                    ? trial.compare(input, usual, trial.host().run(input, conditions.inTwoStages()), "with " + form)
                    : Optional.empty();
        }
        return trial.compare(input, conditions, "with " + form);
    }

    private static Optional<Mismatch> mixed(Trial trial, Sample sample) {
        if (sample.width() < 2) {
            return Optional.empty();
        }
        return Trial.first(
                List.of(
                                List.of(Form.JAVA, Form.WRITABLE),
                                List.of(Form.WRITABLE, Form.JAVA),
                                List.of(Form.WRITABLE, Form.WRITABLE, Form.JAVA))
                        .subList(0, sample.width() == 2 ? 2 : 3),
                forms -> trial.compare(
                        sample,
                        trial.baseline().in(forms.toArray(Form[]::new)),
                        "with " + forms.get(0) + " for the first argument and " + forms.getLast() + " for another,"));
    }

    /** Hive has a class for each pattern of columns and constants, so each position is made constant in turn. */
    static Optional<Violation> vectors(Trial trial, Sample sample) {
        if (!trial.subject().type().isAnnotationPresent(VectorizedExpressions.class)
                || trial.subject().mayVary()
                || sample.size() == 0) {
            return Optional.empty();
        }
        Sample rows = sample.slice(0, Math.min(sample.size(), MAX_BATCH_ROWS));
        return vectorized(trial, rows, EnumSet.allOf(VectorPath.Layout.class))
                .or(() -> Trial.first(
                        Trial.upTo(sample.width()),
                        i -> rows.parameters().get(i).isConstant()
                                ? Optional.empty()
                                : vectorized(
                                        trial,
                                        rows.holding(i, Parameter.Role.CONSTANT, 0),
                                        Set.of(VectorPath.Layout.DENSE))))
                .map(found -> found.as(Fault.ASSUMED_REPRESENTATION));
    }

    private static Optional<Mismatch> vectorized(Trial trial, Sample sample, Set<VectorPath.Layout> layouts) {
        Optional<VectorPath> path = VectorPath.plan(trial.host(), sample);
        if (path.isEmpty()) {
            return Optional.empty();
        }
        List<Outcome> usual = trial.expected(sample).rows();
        if (usual.isEmpty()) {
            return Optional.empty();
        }
        // One failing row fails a whole batch, so it is left out unless it is the only row.
        boolean allFail = usual.stream().noneMatch(Outcome::succeeded);
        List<Integer> kept = Trial.upTo(sample.size()).stream()
                .filter(i -> allFail || usual.get(i).succeeded())
                .toList();
        return Trial.first(layouts, layout -> {
            List<Integer> rows = layout == VectorPath.Layout.REPEATING ? kept.subList(0, 1) : kept;
            Sample batch = sample.filter(rows::contains);
            Outcome results = path.get().run(batch, layout);
            return Trial.first(
                    Trial.upTo(rows.size()),
                    i -> trial.compare(
                            batch,
                            usual.get(rows.get(i)),
                            results.value() instanceof List<?> values ? Outcome.of(values.get(i)) : results,
                            "vectorized over " + layout + (rows.size() > 1 ? ", row " + (i + 1) : ", it")));
        });
    }
}
