package dev.udfkit.verifier.behaviour;

import dev.udfkit.harness.FunctionContract;
import dev.udfkit.harness.report.ContractReport;
import dev.udfkit.harness.report.Engine;
import dev.udfkit.harness.report.Fault;
import dev.udfkit.harness.report.SampleCall;
import dev.udfkit.harness.report.Severity;
import dev.udfkit.verifier.finding.Finding;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.hive.ql.udf.UDFAscii;

/** In a worker: loads a function, runs its contract, and replays its calls. */
final class ContractRunner {
    /** Fixed, so that the same jar always gets the same findings. */
    private static final long SEED = 1;

    private final Duration callTimeout;
    private final FunctionLoaders loaders;

    ContractRunner(Duration callTimeout, FunctionLoaders loaders) {
        this.callTimeout = callTimeout;
        this.loaders = loaders;
    }

    /** Loads the harness, so that its time is not taken for the first function's. */
    static Reply warmUp() {
        return Reply.done(
                List.of(), FunctionContract.of(UDFAscii.class).report().calls());
    }

    Reply run(Task task) throws IOException {
        FunctionLoaders.Loader loader = loaders.forTask(task);
        task.environment().apply(loader);
        try {
            return runIn(loader, task).missing(List.copyOf(loader.missing));
        } finally {
            Environment.PLAIN.apply(ContractRunner.class.getClassLoader());
        }
    }

    private Reply runIn(ClassLoader loader, Task task) {
        Class<?> type;
        try {
            type = Class.forName(task.className(), true, loader);
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            constructor.newInstance();
        } catch (ReflectiveOperationException | LinkageError | SecurityException thrown) {
            Finding finding = Traces.findingFor(task.className(), thrown);
            return Reply.stopped(isFatal(finding) ? Reply.State.FATAL : Reply.State.NOT_LOADED, finding);
        }
        return switch (task.kind()) {
            case CONTRACT -> contract(type, task);
            case REPLAY -> replay(type, task.samples());
            default -> Reply.done(List.of(), 0);
        };
    }

    private Reply contract(Class<?> type, Task task) {
        // The verifier sends only functions that are safe, or that the user has allowed.
        ContractReport report = FunctionContract.of(type)
                .engines(task.engines().stream().map(Engine::named).toArray(Engine[]::new))
                .seed(SEED)
                .callTimeout(callTimeout)
                .timeLimit(WorkerSetup.CONTRACT_LIMIT)
                .allowingExit()
                .allowingSideEffects()
                .report();
        List<Finding> findings = report.findings().stream()
                .map(finding -> convert(task.className(), finding))
                .toList();
        return new Reply(
                findings.stream().anyMatch(ContractRunner::isFatal) ? Reply.State.FATAL : Reply.State.DONE,
                findings,
                report.calls(),
                report.signatures(),
                report.repeatable() ? report.sampleCalls() : List.of(),
                List.of());
    }

    private static Reply replay(Class<?> type, List<SampleCall> samples) {
        List<SampleCall> replayed = samples.stream()
                .map(call -> new SampleCall(call.text(), call.encoded(), FunctionContract.replay(type, call)))
                .toList();
        return new Reply(Reply.State.DONE, List.of(), replayed.size(), List.of(), replayed, List.of());
    }

    /** A hung thread goes on running, and a full heap may stay full. */
    private static boolean isFatal(Finding finding) {
        return finding.is(Fault.HANG) || finding.is(Fault.OUT_OF_MEMORY);
    }

    private static Finding convert(String className, dev.udfkit.harness.report.Finding found) {
        List<String> evidence = new ArrayList<>();
        if (found.input() != null) {
            evidence.add("input: " + Traces.shorten(found.input()));
        }
        evidence.add("law: " + found.fault().law());
        // That nothing could be learnt of a function does not show that it fails.
        Severity severity = found.fault() == Fault.NOT_EXERCISED ? Severity.WARNING : found.severity();
        Finding finding = Finding.of(severity, found.fault(), className, Traces.shorten(found.evidence()))
                .on(found.engines().stream().sorted().map(Engine::id).toList())
                .at(found.location() == null ? "" : Traces.location(found.location()))
                .withEvidence(evidence);
        return Optional.ofNullable(found.cause())
                .flatMap(cause -> Traces.packagingFault(className, cause))
                .filter(fault -> fault.is(Fault.MISSING_DEPENDENCY))
                .orElse(finding);
    }
}
