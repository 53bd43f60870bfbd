package dev.udfkit.harness.law;

import static java.util.Objects.requireNonNull;

import dev.udfkit.harness.call.Failures;
import dev.udfkit.harness.call.Form;
import dev.udfkit.harness.call.Outcome;
import dev.udfkit.harness.call.Parameter;
import dev.udfkit.harness.call.ResultReader;
import dev.udfkit.harness.call.Sample;
import dev.udfkit.harness.call.Trace;
import dev.udfkit.harness.report.Fault;
import dev.udfkit.harness.value.Comparison;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.typeinfo.UnionTypeInfo;

/** A literal is the same as a column that holds its value. */
final class ConstantLaws {
    private ConstantLaws() {}

    static Optional<Violation> agreeWithColumns(Trial trial, Sample sample) {
        return Trial.first(withConstants(sample), variant -> {
            Sample asColumns = new Sample(
                    variant.parameters().stream()
                            .map(each -> each.isConstant() ? each.as(Parameter.Role.STEADY, each.value()) : each)
                            .toList(),
                    variant.rows());
            Trace constant = trial.expected(variant);
            return trial.compare(variant, constant, trial.run(asColumns), "with columns in place of the constants")
                    .filter(found -> !found.refused() && (found.isSilent() || Failures.isCrash(found.failure())))
                    .map(found -> found.as(Fault.CONSTANT_ASSUMED))
                    .or(() -> crashOnConstants(trial, asColumns, variant, constant))
                    .or(() -> trial.compare(
                                    variant,
                                    trial.baseline().in(Form.FOREIGN_CONSTANT),
                                    "with " + Form.FOREIGN_CONSTANT)
                            .filter(found -> trial.baseline().form(0) == Form.WRITABLE)
                            .map(found -> found.as(Fault.CONSTANT_ASSUMED).onlyOn("flink")));
        });
    }

    /** A NULL constant is left to the law of literals. */
    private static Optional<Violation> crashOnConstants(Trial trial, Sample asColumns, Sample variant, Trace constant) {
        boolean hasNull = variant.parameters().stream().anyMatch(each -> each.isConstant() && each.value() == null);
        return Failures.isCrash(constant.refusal()) && trial.run(asColumns).succeeded()
                ? Optional.of(trial.failure(variant, requireNonNull(constant.refusal()))
                        .as(hasNull ? Fault.NULL_LITERAL : Fault.ASSUMED_REPRESENTATION))
                : Optional.empty();
    }

    static Optional<Violation> resultInspector(Trial trial, Sample sample) {
        if (trial.subject().mayVary()) {
            return Optional.empty();
        }
        List<Sample> variants = new ArrayList<>(withConstants(sample));
        if (variants.stream()
                .noneMatch(variant -> trial.expected(variant).result() instanceof ConstantObjectInspector)) {
            return Optional.empty();
        }
        for (int i = 0; i < sample.width(); i++) {
            for (int row = 1; row < sample.size(); row++) {
                variants.add(sample.holding(i, Parameter.Role.CONSTANT, row));
            }
            variants.add(sample.with(i, Parameter.constant(sample.types().get(i), null)));
        }
        return Trial.first(variants, variant -> {
            Trace trace = trial.expected(variant);
            if (!(trace.result() instanceof ConstantObjectInspector constant)) {
                return Optional.empty();
            }
            Outcome promised = ResultReader.read(
                    ObjectInspectorUtils.getWritableObjectInspector(constant), constant.getWritableConstantValue());
            return trace.rows().stream()
                    .filter(row ->
                            row.succeeded() && promised.succeeded() && !promised.agreesWith(row, Comparison.EXACT))
                    .findFirst()
                    .map(row -> Violation.of(
                            Fault.CONSTANT_INSPECTOR_RETURNED,
                            "the result inspector is the constant " + promised
                                    + ", which Hive emits without a call, but evaluate gives " + row,
                            variant,
                            null));
        });
    }

    /** The sample if it has constants; then each other position made constant; then all of them. */
    static List<Sample> withConstants(Sample sample) {
        List<Sample> variants = new ArrayList<>();
        if (sample.parameters().stream().anyMatch(Parameter::isConstant)) {
            variants.add(sample);
        }
        Sample all = sample;
        int changed = 0;
        for (int i = 0; i < sample.width() && sample.size() > 0; i++) {
            if (!sample.parameters().get(i).isConstant() && !(sample.types().get(i) instanceof UnionTypeInfo)) {
                variants.add(sample.holding(i, Parameter.Role.CONSTANT, 0));
                all = all.holding(i, Parameter.Role.CONSTANT, 0);
                changed++;
            }
        }
        if (changed > 1) {
            variants.add(all.only(0));
        }
        return variants;
    }
}
