package dev.udfkit.harness.law;

import dev.udfkit.harness.call.Arguments;
import dev.udfkit.harness.call.Failures;
import dev.udfkit.harness.call.Outcome;
import dev.udfkit.harness.call.Parameter;
import dev.udfkit.harness.call.ResultReader;
import dev.udfkit.harness.call.Sample;
import dev.udfkit.harness.call.ScalarInstance;
import dev.udfkit.harness.generate.Simpler;
import dev.udfkit.harness.report.Fault;
import dev.udfkit.harness.value.Comparison;
import dev.udfkit.harness.value.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredJavaObject;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredObject;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.jspecify.annotations.Nullable;

/** Laws on the parts of {@code GenericUDF} that a simple UDF leaves to Hive's bridge. */
final class ScalarLaws {
    private ScalarLaws() {}

    static Optional<Violation> displayString(Trial trial, Sample sample) {
        if (trial.subject().isBridged()) {
            return Optional.empty();
        }
        List<String> names =
                Trial.upTo(sample.width()).stream().map(i -> "child_" + i + "_").toList();
        boolean parses = Failures.causedBy(display(trial, sample, true, names).failure(), NumberFormatException.class);
        List<String> children = Trial.upTo(sample.width()).stream()
                .map(i -> parses && sample.parameters().get(i).isConstant()
                        ? Values.sql(sample.parameters().get(i).value())
                        : names.get(i))
                .toList();
        return Trial.first(List.of("after", "before"), when -> {
            Outcome shown = display(trial, sample, when.equals("after"), children);
            // Engines run with assertions off, and what the text would then be is not known.
            if (!trial.expected(sample).planned()
                    || Failures.causedBy(shown.failure(), AssertionError.class)
                    || (shown.value() instanceof String text
                            && Trial.upTo(sample.width()).stream()
                                    .allMatch(i -> text.contains(children.get(i))
                                            || needsNoName(trial, sample, children, i)))) {
                return Optional.empty();
            }
            String evidence = when + " initialize, getDisplayString(" + children + ") "
                    + (shown.succeeded() ? "gives " : "fails with ") + shown;
            return Optional.of(Violation.of(Fault.DISPLAY_STRING, evidence, null, shown.failure())
                    .asWarning());
        });
    }

    /** A flag or a code may show as a keyword, and a column that is never read tells no two calls apart. */
    private static boolean needsNoName(Trial trial, Sample sample, List<String> children, int position) {
        Parameter parameter = sample.parameters().get(position);
        if (parameter.isConstant()) {
            Outcome usual = display(trial, sample, true, children);
            Stream<@Nullable Object> used = trial.otherUses().stream()
                    .filter(other -> other.types().equals(sample.types()))
                    .map(other -> other.value(0, position));
            // A constant needs a name only if a call with another value gets the same text.
            return usual.succeeded()
                    && Stream.concat(used, Simpler.than(parameter.value()))
                            .filter(value -> !Comparison.EXACT.same(value, parameter.value()))
                            .map(value -> display(
                                    trial,
                                    sample.with(position, parameter.as(parameter.role(), value)),
                                    true,
                                    Sample.replace(children, position, Values.sql(value))))
                            .noneMatch(shown -> shown.agreesWith(usual, Comparison.EXACT));
        }
        Outcome ifTrue = display(trial, sample, true, Sample.replace(children, position, "true"));
        Outcome ifFalse = display(trial, sample, true, Sample.replace(children, position, "false"));
        if (!ifTrue.agreesWith(ifFalse, Comparison.EXACT)) {
            return true;
        }
        AtomicBoolean asked = new AtomicBoolean();
        for (int row = 0; row < sample.size(); row++) {
            withFailingArgument(trial, sample.only(row), position, asked);
        }
        return sample.parameters().get(position).varies() && !asked.get() && isSurplus(trial, sample, position);
    }

    /** Whether the call works alike without this argument and those after it. */
    private static boolean isSurplus(Trial trial, Sample sample, int position) {
        Sample shorter = new Sample(
                sample.parameters().subList(0, position),
                sample.rows().stream().map(row -> row.subList(0, position)).toList());
        return trial.compare(sample, trial.expected(sample), trial.run(shorter), "")
                .isEmpty();
    }

    private static Outcome display(Trial trial, Sample sample, boolean initialised, List<String> children) {
        return trial.host().attempt(sample, () -> {
            ScalarInstance instance = ScalarInstance.of(trial.subject());
            if (initialised) {
                instance.configure();
                instance.initialize(new Arguments(sample, trial.baseline()).inspectors());
            }
            return Outcome.of(instance.function().getDisplayString(children.toArray(String[]::new)));
        });
    }

    /**
     * An argument that throws shows whether the function hides the exception, or picks which arguments to evaluate by
     * a condition. Stopping early at a NULL or at the first value is ordinary, and is not reported.
     */
    static Optional<Violation> eagerArguments(Trial trial, Sample sample) {
        if (trial.subject().isBridged()) {
            return Optional.empty();
        }
        return Trial.first(Trial.upTo(sample.width()), position -> {
            if (!sample.parameters().get(position).varies()) {
                return Optional.empty();
            }
            List<Sample> skipped = new ArrayList<>();
            boolean everAsked = false;
            for (int i = 0; i < sample.size(); i++) {
                AtomicBoolean asked = new AtomicBoolean();
                Sample row = sample.only(i);
                Outcome outcome = withFailingArgument(trial, row, position, asked);
                if (asked.get() && outcome.succeeded()) {
                    return violation(
                            "it hides the failure of argument " + (position + 1) + " and gives " + outcome, row);
                }
                everAsked |= asked.get();
                if (outcome.succeeded()
                        && outcome.value() != null
                        && !row.rows().get(0).contains(null)) {
                    skipped.add(row);
                }
            }
            boolean conditional = sample.types().subList(0, position).contains(TypeInfoFactory.booleanTypeInfo);
            return conditional && everAsked && !skipped.isEmpty()
                    ? violation(
                            "a condition keeps argument " + (position + 1) + " from being evaluated", skipped.get(0))
                    : Optional.empty();
        });
    }

    private static Optional<Violation> violation(String evidence, Sample row) {
        return Optional.of(Violation.of(
                        Fault.EAGER_ARGUMENTS,
                        evidence + "; an engine that evaluates arguments first fails the query",
                        row,
                        null)
                .asWarning()
                .onlyOn("spark-3.5"));
    }

    private static Outcome withFailingArgument(Trial trial, Sample row, int position, AtomicBoolean asked) {
        return trial.host().attempt(row, () -> {
            Arguments arguments = new Arguments(row, trial.baseline());
            ScalarInstance instance = ScalarInstance.of(trial.subject());
            instance.configure();
            ObjectInspector result = instance.initialize(arguments.inspectors());
            DeferredObject[] deferred = Arrays.stream(arguments.carry(row.rows().get(0)))
                    .map(DeferredJavaObject::new)
                    .toArray(DeferredObject[]::new);
            deferred[position] = new DeferredJavaObject(null) {
                @Override
                public Object get() throws HiveException {
                    asked.set(true);
                    throw new HiveException("the argument's own expression failed");
                }
            };
            return ResultReader.read(result, instance.function().evaluate(deferred));
        });
    }
}
