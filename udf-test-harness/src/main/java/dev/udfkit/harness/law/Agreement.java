package dev.udfkit.harness.law;

import dev.udfkit.harness.call.Host;
import dev.udfkit.harness.call.Sample;
import dev.udfkit.harness.call.Trace;
import java.util.Optional;

/** Compares two functions on the same input. */
public final class Agreement {
    private Agreement() {}

    /** Where the other function departs from the trial's. Rows on which the first one fails say nothing. */
    public static Optional<String> difference(Trial trial, Sample sample, Host other) {
        Trace usual = trial.expected(sample);
        if (!usual.succeeded()) {
            return Optional.empty();
        }
        Trace actual = other.run(sample, trial.baseline());
        String name = other.subject().type().getSimpleName();
        return trial.compare(sample, usual, actual, "in " + name)
                .map(found -> "for " + sample + ", " + found.evidence());
    }
}
