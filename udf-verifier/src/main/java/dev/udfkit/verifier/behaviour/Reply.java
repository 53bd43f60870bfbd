package dev.udfkit.verifier.behaviour;

import dev.udfkit.harness.report.ContractReport.AcceptedSignature;
import dev.udfkit.harness.report.SampleCall;
import dev.udfkit.verifier.finding.Finding;
import java.util.List;

/**
 * A worker's answer to a task.
 *
 * @param state how far the task got
 * @param successes calls that succeeded, or examples that held
 * @param samples calls that can be replayed, or for a replay those calls with their new results
 * @param missingClasses classes that the function asked for in vain
 */
record Reply(
        State state,
        List<Finding> findings,
        long successes,
        List<AcceptedSignature> signatures,
        List<SampleCall> samples,
        List<String> missingClasses) {

    enum State {
        DONE,
        NOT_LOADED,
        /** The JVM is gone or unfit for more work. */
        FATAL
    }

    static Reply done(List<Finding> findings, long successes) {
        return new Reply(State.DONE, findings, successes, List.of(), List.of(), List.of());
    }

    static Reply stopped(State state, Finding finding) {
        return new Reply(state, List.of(finding), 0, List.of(), List.of(), List.of());
    }

    Reply missing(List<String> classes) {
        return new Reply(state, findings, successes, signatures, samples, classes);
    }
}
