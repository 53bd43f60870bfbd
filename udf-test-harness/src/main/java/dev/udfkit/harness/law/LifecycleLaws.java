package dev.udfkit.harness.law;

import dev.udfkit.harness.call.Arguments;
import dev.udfkit.harness.call.CopyFailure;
import dev.udfkit.harness.call.Form;
import dev.udfkit.harness.call.Lifecycle;
import dev.udfkit.harness.call.Outcome;
import dev.udfkit.harness.call.Sample;
import dev.udfkit.harness.call.Stage;
import dev.udfkit.harness.call.Subject;
import dev.udfkit.harness.call.Trace;
import dev.udfkit.harness.report.Fault;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;

/** Planning, copying and initialising again leave a function as good as new. */
final class LifecycleLaws {
    private LifecycleLaws() {}

    static Optional<Violation> context(Trial trial, Sample sample) {
        Optional<Mismatch> mismatch = under(trial, sample, Lifecycle.UNCONFIGURED);
        boolean folded = trial.expected(sample).result() instanceof ConstantObjectInspector;
        if (mismatch.isEmpty()
                && !folded
                && trial.subject().usesSession()
                && under(trial, sample, Lifecycle.COPIED_PLANNED).isEmpty()) {
            mismatch = under(trial, sample, Lifecycle.WORKER);
        }
        return mismatch.map(found -> found.as(Fault.CONTEXT_UNAVAILABLE));
    }

    static Optional<Violation> copies(Trial trial, Sample sample) {
        if (trial.subject().isWindowOnly()) {
            // A windowing task asks the resolver again.
            return Optional.empty();
        }
        List<Lifecycle> lifecycles = new ArrayList<>(List.of(Lifecycle.COPIED_PLANNED));
        if (trial.kind() == Subject.Kind.SCALAR) {
            if (trial.subject().isBridged()) {
                // The plan holds only the name of a simple UDF.
                return Optional.empty();
            }
            lifecycles.addAll(List.of(Lifecycle.CLONED, Lifecycle.COPIED_NEW, Lifecycle.COPIED_USED));
        }
        return Trial.first(
                lifecycles,
                lifecycle -> under(trial, sample, lifecycle)
                        .filter(found -> found.failure() instanceof CopyFailure
                                || !(lifecycle == Lifecycle.COPIED_USED
                                        && trial.subject().mayVary()))
                        .flatMap(found -> blameCopy(trial, sample, found)));
    }

    private static Optional<Violation> blameCopy(Trial trial, Sample sample, Mismatch found) {
        if (found.failure() instanceof CopyFailure failure) {
            return Optional.of(
                    found.as(failure.wasSerialised() ? Fault.PLAN_SERIALIZATION : Fault.EVALUATOR_NOT_CONSTRUCTIBLE));
        }
        if (again(trial, sample, sample.slice(0, 0), trial.baseline().form(0)).isPresent()) {
            return Optional.empty();
        }
        boolean rebuilt = trial.kind() == Subject.Kind.AGGREGATE
                && !(trial.host()
                                .attempt(
                                        sample,
                                        () -> Outcome.of(Stage.resolve(
                                                trial.subject(), new Arguments(sample, trial.baseline()).inspectors())))
                                .value()
                        instanceof Serializable);
        return Optional.of(found.as(rebuilt ? Fault.EVALUATOR_NOT_CONSTRUCTIBLE : Fault.STATE_LOST_ON_COPY));
    }

    private static Optional<Mismatch> under(Trial trial, Sample sample, Lifecycle lifecycle) {
        return trial.compare(sample, trial.baseline().under(lifecycle), lifecycle.toString());
    }

    static Optional<Violation> reinitialisation(Trial trial, Sample sample) {
        if (trial.kind() == Subject.Kind.SCALAR && trial.subject().isBridged()) {
            // The bridge makes a new instance each time.
            return Optional.empty();
        }
        Form form = trial.baseline().form(0);
        Sample none = sample.slice(0, 0);
        List<Sample> earlier = new ArrayList<>(List.of(none));
        earlier.addAll(ConstantLaws.withConstants(sample.reversed()));
        // Engines initialise one call again with other inspectors, but never with other types.
        trial.otherUses().stream()
                .filter(other -> other.types().equals(sample.types()))
                .forEach(earlier::add);
        Form other = form == Form.JAVA ? Form.WRITABLE : Form.JAVA;
        return Trial.first(earlier, first -> again(trial, sample, first, form))
                .or(() -> again(trial, sample, none, other))
                .or(() -> again(trial.in(other), sample, none, form))
                .or(() -> Trial.first(
                        ConstantLaws.withConstants(sample),
                        constants -> again(trial, constants, sample.reversed(), form)))
                .map(found -> found.as(Fault.REINITIALIZED_INSTANCE).blaming(Fault.REINITIALIZED_INSTANCE));
    }

    private static Optional<Mismatch> again(Trial trial, Sample sample, Sample first, Form form) {
        boolean evaluated =
                trial.kind() == Subject.Kind.SCALAR && !trial.subject().mayVary();
        Sample use = first.slice(0, evaluated ? Math.min(1, first.size()) : 0);
        Trace actual = trial.host().run(sample, trial.baseline().after(use, form));
        if (!actual.planned()
                && !trial.host()
                        .plan(use.parameters(), trial.baseline().in(form))
                        .planned()) {
            return Optional.empty();
        }
        return trial.compare(sample, trial.expected(sample), actual, "")
                .flatMap(found -> trial.compare(
                        sample,
                        trial.expected(sample),
                        actual,
                        "after an earlier initialize for " + first.slice(0, Math.min(1, first.size())) + " in " + form
                                + ", with " + trial.baseline().form(0)));
    }
}
