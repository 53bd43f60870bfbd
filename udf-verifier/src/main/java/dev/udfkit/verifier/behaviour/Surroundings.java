package dev.udfkit.verifier.behaviour;

import static dev.udfkit.verifier.behaviour.Environment.EAST;
import static dev.udfkit.verifier.behaviour.Environment.PLAIN;
import static dev.udfkit.verifier.behaviour.Environment.TURKISH;
import static dev.udfkit.verifier.behaviour.Environment.WEST;

import dev.udfkit.harness.report.Fault;
import dev.udfkit.harness.report.SampleCall;
import dev.udfkit.verifier.finding.Finding;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The laws that need another JVM: a result must not depend on the default charset, zone or locale, on the context class
 * loader, or on the classes being packed in a jar. Everything is first changed at once, and only a function that then
 * differs is tried one change at a time.
 */
final class Surroundings implements Closeable {
    private static final List<Environment> ALL_AT_ONCE =
            List.of(PLAIN.inZone(WEST).inLocale(TURKISH).withForeignContext(), PLAIN.inZone(EAST));

    private record Change(Fault fault, Environment environment, String description) {}

    private static final List<Change> CHANGES = List.of(
            new Change(Fault.DEFAULT_ZONE_LOCALE, PLAIN.inZone(WEST), "the default zone is " + WEST),
            new Change(Fault.DEFAULT_ZONE_LOCALE, PLAIN.inZone(EAST), "the default zone is " + EAST),
            new Change(Fault.DEFAULT_ZONE_LOCALE, PLAIN.inLocale(TURKISH), "the default locale is " + TURKISH),
            new Change(
                    Fault.RESOURCE_LOOKUP,
                    PLAIN.withForeignContext(),
                    "the context class loader does not hold the jar"));

    private final Worker ascii;

    Surroundings(WorkerSetup setup) {
        ascii = new Worker(setup, "US-ASCII");
    }

    List<Finding> check(Subject subject, List<SampleCall> samples, Worker plain) throws IOException {
        Task task = subject.task();
        boolean differs = subject.looksUpResources();
        for (Environment environment : ALL_AT_ONCE) {
            differs = differs
                    || difference(samples, inAscii(task.replay(environment, samples)))
                            .isPresent();
        }
        // If the same surroundings give another result, the function has a state of its own, and nothing can be learnt.
        if (!differs
                || difference(samples, plain.run(task.replay(PLAIN, samples))).isPresent()) {
            return List.of();
        }
        List<Finding> findings = new ArrayList<>();
        Change charset = new Change(Fault.DEFAULT_CHARSET, PLAIN, "the default charset is US-ASCII");
        judge(subject, charset, difference(samples, inAscii(task.replay(PLAIN, samples))), findings);
        List<Change> changes = new ArrayList<>(CHANGES);
        if (subject.looksUpResources()) {
            changes.add(
                    new Change(Fault.RESOURCE_LOOKUP, PLAIN.fromFolder(), "its classes are in a folder, not in a jar"));
        }
        for (Change change : changes) {
            judge(subject, change, difference(samples, plain.run(task.replay(change.environment, samples))), findings);
        }
        return difference(samples, plain.run(task.replay(PLAIN, samples))).isPresent() ? List.of() : findings;
    }

    private synchronized Reply inAscii(Task task) throws IOException {
        return ascii.run(task);
    }

    private static void judge(Subject subject, Change change, Optional<String> difference, List<Finding> findings) {
        if (difference.isPresent() && findings.stream().noneMatch(finding -> finding.is(change.fault))) {
            findings.add(Finding.error(
                            change.fault,
                            subject.function().className(),
                            "gives another result when " + change.description)
                    .withEvidence(List.of(difference.get())));
        }
    }

    /** The shortest call whose result has changed. */
    private static Optional<String> difference(List<SampleCall> before, Reply after) {
        if (after.state() != Reply.State.DONE) {
            return Optional.of(after.findings().get(0).message());
        }
        return Replays.changed(before, after.samples()).findFirst().map(Replays.Changed::describe);
    }

    @Override
    public void close() {
        ascii.close();
    }
}
