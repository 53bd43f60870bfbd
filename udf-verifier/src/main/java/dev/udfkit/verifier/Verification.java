package dev.udfkit.verifier;

import dev.udfkit.engine.fs.EngineFolder;
import dev.udfkit.harness.report.Fault;
import dev.udfkit.harness.report.Severity;
import dev.udfkit.verifier.behaviour.Behaviour;
import dev.udfkit.verifier.behaviour.ExamplePlanner;
import dev.udfkit.verifier.behaviour.Outcome;
import dev.udfkit.verifier.behaviour.Subject;
import dev.udfkit.verifier.behaviour.WorkerSetup;
import dev.udfkit.verifier.engine.EngineClasses;
import dev.udfkit.verifier.engine.EngineSpec;
import dev.udfkit.verifier.engine.JdkClasses;
import dev.udfkit.verifier.finding.Finding;
import dev.udfkit.verifier.jar.Archive;
import dev.udfkit.verifier.jar.FunctionJar;
import dev.udfkit.verifier.jar.JarFunction;
import dev.udfkit.verifier.link.World;
import dev.udfkit.verifier.report.Exercise;
import dev.udfkit.verifier.report.Report;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** One run of the verifier, and all that it opens. */
final class Verification implements Closeable {
    private static final EngineSpec RUN_ON =
            EngineSpec.named(EngineSpec.BUNDLED).onJava(JdkClasses.RUNNING);

    private final Verifier options;
    private final List<String> engineNames;
    private final Deque<Closeable> open = new ArrayDeque<>();
    private final JdkClasses jdk = keep(new JdkClasses());
    private final EngineClasses hive;
    private final List<Finding> findings = new ArrayList<>();

    Verification(Verifier options) {
        this.options = options;
        this.engineNames = options.engines.stream().map(EngineSpec::name).toList();
        this.hive = keep(new EngineClasses(RUN_ON, options.resolver, options.classPath));
    }

    Report run() throws IOException {
        FunctionJar jar = read(options.jar);
        FunctionJar earlier = options.earlier == null ? null : read(options.earlier);
        List<Archive> sources = openAll(options.sources);
        Deployment bundled = null;
        for (EngineSpec engine : options.engines) {
            Deployment deployment = deploy(jar, engine, sources);
            findings.addAll(deployment.findings());
            bundled = engine.equals(RUN_ON) ? deployment : bundled;
        }
        Triage triage =
                new Triage(jar, bundled == null ? deploy(jar, RUN_ON, List.of()) : bundled, hive, options.allowed);
        Set<String> failing = findings.stream()
                .filter(Finding::isError)
                .map(Finding::className)
                .collect(Collectors.toSet());
        boolean noneLoads =
                findings.stream().anyMatch(finding -> finding.isError() && finding.is(Fault.STALE_SIGNATURE));
        triage.withheld.values().stream()
                // An error already says why such a function cannot run.
                .filter(why -> why.is(Fault.NOT_CALLED_UNSAFE)
                        || (options.run && !noneLoads && !failing.contains(why.className())))
                .forEach(this::add);
        Succession succession = new Succession(jar.functions());
        if (earlier != null) {
            earlier.functions().forEach(old -> succession.compare(old).forEach(this::add));
        }
        Map<String, Outcome> outcomes = Map.of();
        if (options.run && !triage.subjects.isEmpty()) {
            Behaviour behaviour = startWorkers(triage.subjects.size());
            ExamplePlanner planner = new ExamplePlanner(jar.functions(), triage.subjects);
            outcomes = behaviour.run(triage.subjects, planner);
            if (earlier != null) {
                behaviour.compare(predecessors(earlier, succession), planner).forEach(this::add);
            }
        }
        List<Report.Judged> judged = new ArrayList<>();
        for (JarFunction function : jar.functions()) {
            Finding why = triage.withheld.get(function.className());
            Exercise none = Exercise.none(why == null ? "only linkage was asked for" : why.message());
            Outcome outcome = outcomes.getOrDefault(function.className(), new Outcome(List.of(), none, List.of()));
            outcome.findings().forEach(this::add);
            options.engines.forEach(engine -> ChangedValues.check(function, outcome.signatures(), engine)
                    .forEach(finding -> findings.add(finding.on(List.of(engine.name())))));
            judged.add(new Report.Judged(function, outcome.exercise()));
        }
        return new Report(
                String.valueOf(options.jar.getFileName()), engineNames, judged, tidy(jar), List.of(), List.of());
    }

    private Map<String, Subject> predecessors(FunctionJar earlier, Succession succession) throws IOException {
        Map<String, Subject> predecessors = new HashMap<>();
        for (Subject old : new Triage(earlier, deploy(earlier, RUN_ON, List.of()), hive, options.allowed).subjects) {
            JarFunction successor = succession.successorOf(old.function());
            if (successor != null) {
                predecessors.put(successor.className(), old);
            }
        }
        return predecessors;
    }

    private Deployment deploy(FunctionJar jar, EngineSpec engine, List<Archive> sources) throws IOException {
        options.progress.accept("linking against " + engine.id());
        EngineClasses classes = engine.id().equals(EngineSpec.BUNDLED)
                ? hive
                : keep(new EngineClasses(engine, options.resolver, options.classPath));
        return Deployment.judge(new World(engine, classes, jdk, jar), sources);
    }

    private Behaviour startWorkers(int functions) throws IOException {
        options.progress.accept("starting the engine");
        EngineFolder scratch = new EngineFolder();
        open.push(scratch::close);
        return keep(new Behaviour(
                new WorkerSetup(options.classPath, hive.ownPackages(), scratch.path(), options.timeout),
                functions,
                hive,
                options.engines.stream().map(EngineSpec::id).distinct().toList(),
                options.progress));
    }

    /** Adds a finding that names engines by id, or none for all. One that matters only on others keeps their names. */
    private void add(Finding finding) {
        List<String> chosen = options.engines.stream()
                .filter(engine ->
                        finding.engines().isEmpty() || finding.engines().contains(engine.id()))
                .map(EngineSpec::name)
                .toList();
        findings.add(chosen.isEmpty() ? finding.as(Severity.WARNING) : finding.on(chosen));
    }

    /** Where running has proved what the bytecode only suggested, the warning gives its line to the error and goes. */
    private List<Finding> tidy(FunctionJar jar) {
        Map<String, String> locations =
                jar.functions().stream().collect(Collectors.toMap(JarFunction::className, JarFunction::location));
        Map<List<Object>, List<Finding>> alike = Finding.merge(findings).stream()
                .collect(Collectors.groupingBy(
                        finding -> List.of(finding.className(), finding.id(), finding.engines())));
        List<Finding> kept = new ArrayList<>();
        for (List<Finding> group : alike.values()) {
            Finding first = group.get(0);
            boolean proved = first.isError() && first.subjects().isEmpty();
            String place = group.stream()
                    .map(Finding::location)
                    .filter(location -> proved && !location.isEmpty())
                    .findFirst()
                    .orElse(locations.getOrDefault(first.className(), ""));
            group.stream()
                    .filter(finding -> finding.isError() || !proved)
                    .forEach(finding -> kept.add(finding.location().isEmpty() ? finding.at(place) : finding));
        }
        return Finding.merge(kept);
    }

    private FunctionJar read(Path jar) throws IOException {
        return new FunctionJar(keep(Archive.open(jar)), openAll(options.companions), hive);
    }

    private List<Archive> openAll(List<Path> jars) throws IOException {
        List<Archive> archives = new ArrayList<>();
        for (Path jar : jars) {
            archives.add(keep(Archive.open(jar)));
        }
        return archives;
    }

    private <T extends Closeable> T keep(T resource) {
        open.push(resource);
        return resource;
    }

    @Override
    public void close() throws IOException {
        while (!open.isEmpty()) {
            open.pop().close();
        }
    }
}
