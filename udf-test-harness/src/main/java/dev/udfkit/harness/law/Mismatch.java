package dev.udfkit.harness.law;

import dev.udfkit.harness.call.Sample;
import dev.udfkit.harness.call.UnreadableResult;
import dev.udfkit.harness.report.Fault;
import org.jspecify.annotations.Nullable;

/**
 * A run that departs from its baseline, before its cause is known.
 *
 * @param failure what one of the two threw, or null if they merely differ
 * @param refused whether planning ended in a clear argument error
 * @param resultFault the fault to name if a result was unreadable, whatever was being varied
 */
record Mismatch(Sample input, String evidence, @Nullable Throwable failure, boolean refused, Fault resultFault) {
    boolean isSilent() {
        return failure == null;
    }

    Violation as(Fault fault) {
        if (failure instanceof UnreadableResult unreadable) {
            return Violation.of(
                    unreadable.isPartial() ? Fault.PARTIAL_NOT_PLAIN_DATA : resultFault, evidence, input, failure);
        }
        return Violation.of(fault, evidence, input, failure);
    }
}
