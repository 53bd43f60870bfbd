package dev.udfkit.verifier.behaviour;

import dev.udfkit.harness.report.ContractReport.AcceptedSignature;
import dev.udfkit.harness.report.Fault;
import dev.udfkit.index.FunctionEntry.Example;
import dev.udfkit.verifier.engine.EngineClasses;
import dev.udfkit.verifier.finding.Changes;
import dev.udfkit.verifier.finding.Finding;
import dev.udfkit.verifier.jar.BaseClass;
import dev.udfkit.verifier.jar.ClassFiles;
import dev.udfkit.verifier.report.Exercise;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs functions in worker JVMs: their examples in the engine, their contracts, and their calls in other surroundings. */
public final class Behaviour implements Closeable {
    private final EngineClasses hive;
    private final List<String> engines;
    private final Consumer<String> progress;
    private final Lanes lanes;
    private final Surroundings surroundings;
    private final Map<String, Trial> trials = new ConcurrentHashMap<>();
    private final Map<String, Reply> exampleRuns = new ConcurrentHashMap<>();

    /** A contract's reply, and the subject with all the libraries that it turned out to need. */
    private record Trial(Subject subject, Reply reply, List<Finding> elsewhere) {}

    /**
     * @param hive the bundled engine's classes
     * @param engines the ids of the chosen engines
     */
    public Behaviour(
            WorkerSetup setup, int functions, EngineClasses hive, List<String> engines, Consumer<String> progress) {
        this.hive = hive;
        this.engines = engines;
        this.progress = progress;
        this.lanes = new Lanes(setup, functions);
        this.surroundings = new Surroundings(setup);
    }

    /** The outcome for each class. */
    public Map<String, Outcome> run(List<Subject> subjects, ExamplePlanner planner) throws IOException {
        AtomicInteger done = new AtomicInteger();
        List<Lanes.Job> inEngine = new ArrayList<>();
        List<Lanes.Job> contracts = new ArrayList<>();
        for (Subject subject : subjects) {
            String name = subject.function().className();
            inEngine.add(worker -> {
                exampleRuns.put(
                        name,
                        worker.run(planner.task(subject, subject.function().examples())));
                progress.accept("running, " + 50 * done.incrementAndGet() / subjects.size() + "%: " + name);
            });
            contracts.add(worker -> {
                Trial trial = contract(subject, worker);
                trials.put(name, new Trial(trial.subject, trial.reply, elsewhere(trial, worker)));
                progress.accept("running, " + 50 * done.incrementAndGet() / subjects.size() + "%: " + name);
            });
        }
        lanes.run(inEngine, contracts);
        return trials.entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey,
                        entry -> outcome(
                                entry.getValue(), exampleRuns.getOrDefault(entry.getKey(), Reply.done(List.of(), 0)))));
    }

    /**
     * Gives each function the calls and the examples of its earlier version.
     *
     * @param earlier the earlier version of each function that has been run, by the class of the present one
     */
    public List<Finding> compare(Map<String, Subject> earlier, ExamplePlanner planner) throws IOException {
        Map<List<String>, List<Finding>> findings = new ConcurrentHashMap<>();
        List<Lanes.Job> inEngine = new ArrayList<>();
        List<Lanes.Job> contracts = new ArrayList<>();
        earlier.forEach((name, old) -> {
            Trial now = trials.get(name);
            if (now == null || now.reply.state() != Reply.State.DONE) {
                return;
            }
            List<Example> dropped = old.function().examples().stream()
                    .filter(example -> !now.subject.function().examples().contains(example))
                    .toList();
            if (!dropped.isEmpty()) {
                inEngine.add(worker -> findings.put(
                        List.of(name, "examples"),
                        worker.run(planner.task(now.subject, dropped)).findings().stream()
                                .map(failed -> Changes.resultChanged(name, "the earlier jar's example no longer holds")
                                        .withEvidence(List.of(failed.message()))
                                        .about(failed.subjects()))
                                .toList()));
            }
            contracts.add(worker -> {
                progress.accept("comparing " + name);
                findings.put(List.of(name, "calls"), changedCalls(contract(old, worker), now.subject, worker));
            });
        });
        lanes.run(inEngine, contracts);
        return findings.values().stream().flatMap(List::stream).toList();
    }

    private static List<Finding> changedCalls(Trial old, Subject now, Worker worker) throws IOException {
        String name = now.function().className();
        var samples = old.reply.samples();
        Reply again = worker.run(old.subject.task().replay(Environment.PLAIN, samples));
        if (again.state() != Reply.State.DONE
                || Replays.changed(samples, again.samples()).findAny().isPresent()) {
            return List.of();
        }
        Reply replayed = worker.run(now.task().replay(Environment.PLAIN, samples));
        if (replayed.state() != Reply.State.DONE) {
            return replayed.findings();
        }
        Map<Boolean, List<String>> byKind = Replays.changed(samples, replayed.samples())
                .collect(Collectors.partitioningBy(
                        Replays.Changed::typeChanged,
                        Collectors.mapping(Replays.Changed::describe, Collectors.toList())));
        List<Finding> findings = new ArrayList<>();
        byKind.forEach((typeChanged, calls) -> {
            String share = calls.size() + " of " + samples.size() + " calls";
            if (!calls.isEmpty()) {
                Finding finding = typeChanged
                        ? Changes.typeChanged(
                                name, share + " are refused, or have another type than in the earlier jar")
                        : Changes.resultChanged(name, share + " give another result than in the earlier jar");
                findings.add(
                        finding.withEvidence(calls.stream().distinct().limit(3).toList()));
            }
        });
        return List.copyOf(findings);
    }

    /** A library that Hive ships may need another. Each is added as the function is seen to ask for it. */
    private Trial contract(Subject first, Worker worker) throws IOException {
        Subject subject = first;
        while (true) {
            Reply reply = worker.run(subject.task());
            if (reply.state() == Reply.State.DONE
                    && subject.function().base() != BaseClass.PARTITIONED_TABLE_FUNCTION) {
                reply = worker.run(subject.task().contract(engines));
            }
            List<Path> jars = Stream.concat(
                            subject.jars().stream(),
                            reply.missingClasses().stream()
                                    .flatMap(name -> shipped(name).stream())
                                    .flatMap(supplied -> supplied.fetchedFile().stream()))
                    .distinct()
                    .toList();
            if (jars.size() == subject.jars().size()) {
                return new Trial(subject, reply, List.of());
            }
            subject = new Subject(subject.function(), jars, subject.looksUpResources());
        }
    }

    private Optional<EngineClasses.Supplied> shipped(String className) {
        synchronized (hive) {
            return Optional.ofNullable(hive.find(ClassFiles.internalName(className)));
        }
    }

    private List<Finding> elsewhere(Trial trial, Worker worker) throws IOException {
        Subject subject = trial.subject;
        if (!trial.reply.samples().isEmpty() && trial.reply.state() == Reply.State.DONE) {
            return surroundings.check(subject, trial.reply.samples(), worker);
        }
        if (subject.looksUpResources() && trial.reply.successes() == 0 && trial.reply.state() != Reply.State.FATAL) {
            Finding cause = trial.reply.findings().stream().findFirst().orElse(null);
            Reply unpacked =
                    worker.run(subject.task().in(Environment.PLAIN.fromFolder()).contract(engines));
            if (cause != null && (unpacked.successes() > 0 || trial.reply.state() == Reply.State.NOT_LOADED)) {
                return List.of(Finding.error(
                                Fault.RESOURCE_LOOKUP,
                                subject.function().className(),
                                unpacked.successes() > 0
                                        ? "works from a folder of classes, but not from the packaged jar"
                                        : "cannot be loaded from the packaged jar")
                        .withEvidence(List.of(cause.message())));
            }
        }
        return List.of();
    }

    private Outcome outcome(Trial trial, Reply examples) {
        String className = trial.subject.function().className();
        Reply contract = trial.reply;
        List<Finding> findings = new ArrayList<>(trial.elsewhere);
        // A function that cannot find its resources fails every law for that one reason.
        if (contract.successes() > 0 || findings.isEmpty()) {
            findings.addAll(contract.findings());
        }
        boolean stopped = contract.state() != Reply.State.DONE;
        if (!stopped || contract.successes() > 0) {
            examples.findings().stream()
                    .filter(finding -> finding.is(Fault.EXAMPLE_FAILED)
                            || contract.findings().stream()
                                    .noneMatch(other -> other.id().equals(finding.id())))
                    .forEach(findings::add);
        }
        Optional<String> lacking = findings.stream()
                .filter(finding -> finding.is(Fault.MISSING_DEPENDENCY))
                .flatMap(finding -> finding.subjects().stream())
                .flatMap(name -> shipped(name).stream())
                .map(supplied -> supplied.library().toString())
                .findFirst();
        if (lacking.isPresent()) {
            String reason = "it needs " + lacking.get() + ", which Hive ships and the bundled engine lacks";
            return new Outcome(
                    List.of(Finding.warning(Fault.NOT_EXERCISED, className, reason)), Exercise.none(reason), List.of());
        }
        boolean onlyExamplesRan = examples.successes() > 0 && contract.successes() == 0;
        if (stopped ? findings.stream().anyMatch(Finding::isError) : onlyExamplesRan) {
            findings.removeIf(finding -> finding.is(Fault.NOT_EXERCISED));
        }
        if (trial.subject.function().base() == BaseClass.PARTITIONED_TABLE_FUNCTION && findings.isEmpty()) {
            findings.add(Finding.warning(
                    Fault.NOT_EXERCISED, className, "there is no contract for a partitioned table function"));
        }
        List<AcceptedSignature> called =
                contract.signatures().stream().filter(AcceptedSignature::called).toList();
        boolean ran = contract.successes() + examples.successes() > 0;
        Exercise exercise = new Exercise(
                contract.successes(),
                (int) examples.successes(),
                called.stream().map(AcceptedSignature::toString).toList(),
                ran ? "" : "no call succeeded");
        return new Outcome(findings, exercise, called);
    }

    @Override
    public void close() {
        lanes.close();
        surroundings.close();
    }
}
