package dev.udfkit.harness.law;

import dev.udfkit.harness.call.Arguments;
import dev.udfkit.harness.call.Failures;
import dev.udfkit.harness.call.Lifecycle;
import dev.udfkit.harness.call.Outcome;
import dev.udfkit.harness.call.Sample;
import dev.udfkit.harness.call.Trace;
import dev.udfkit.harness.call.UnreadableResult;
import dev.udfkit.harness.report.Fault;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;

/** Laws that only table functions can break. */
final class TableLaws {
    private TableLaws() {}

    @SuppressWarnings("deprecation") // The older form is the one under test.
    static Optional<Violation> initializeOverloads(Trial trial, Sample sample) {
        Trace usual = trial.expected(sample);
        Outcome columns = trial.host().attempt(sample, () -> {
            GenericUDTF function = (GenericUDTF) trial.subject().create();
            return Outcome.of(function.initialize(new Arguments(sample, trial.baseline()).inspectors())
                    .getTypeName());
        });
        if (!usual.planned()
                || usual.resultType().equals(columns.value())
                || !trial.host().plan(sample.parameters(), trial.baseline()).planned()) {
            return Optional.empty();
        }
        boolean needsConfigure = !trial.host()
                .run(sample.slice(0, 0), trial.baseline().under(Lifecycle.UNCONFIGURED))
                .planned();
        String evidence = "initialize(ObjectInspector[]) "
                + (columns.succeeded() ? "gives " + columns + ", not " + usual.resultType() : "fails with " + columns);
        return needsConfigure
                ? Optional.empty()
                : Optional.of(Violation.of(Fault.UDTF_INITIALIZE_OVERLOAD, evidence, null, columns.failure())
                        .asWarning()
                        .onlyOn("spark", "flink"));
    }

    static Optional<Violation> closeOutput(Trial trial, Sample sample) {
        return Trial.first(List.of(sample, sample.slice(0, 0)), rows -> {
            Outcome closing = trial.expected(rows).end();
            if (Failures.isCrash(closing.failure()) && !(closing.failure() instanceof UnreadableResult)) {
                return Optional.of(
                        Violation.of(Fault.UDTF_CLOSE_OUTPUT, "close fails with " + closing, rows, closing.failure()));
            }
            return closing.value() instanceof List<?> forwarded && !forwarded.isEmpty()
                    ? Optional.of(Violation.of(Fault.UDTF_CLOSE_OUTPUT, "close forwards " + closing, rows, null)
                            .asWarning())
                    : Optional.empty();
        });
    }
}
