package dev.udfkit.verifier;

import dev.udfkit.harness.bytecode.ClassFiles;
import dev.udfkit.harness.bytecode.SideEffects;
import dev.udfkit.harness.report.Fault;
import dev.udfkit.verifier.behaviour.Subject;
import dev.udfkit.verifier.engine.EngineClasses;
import dev.udfkit.verifier.engine.JdkClasses;
import dev.udfkit.verifier.finding.Finding;
import dev.udfkit.verifier.jar.Archive;
import dev.udfkit.verifier.jar.FunctionJar;
import dev.udfkit.verifier.jar.JarFunction;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Decides, from bytecode alone, which functions of a jar can and may be run on the bundled engine. */
final class Triage {
    final List<Subject> subjects = new ArrayList<>();

    /** For each of the other classes, the warning that says why not. */
    final Map<String, Finding> withheld = new HashMap<>();

    /** @param allowed the classes whose side effects the user accepts */
    Triage(FunctionJar jar, Deployment bundled, EngineClasses hive, Set<String> allowed) {
        ClassFiles code = new ClassFiles(name -> {
            EngineClasses.Supplied supplied = hive.find(name);
            byte[] hosts = supplied == null ? null : supplied.read();
            byte[] bytes = hosts != null ? hosts : jar.readClass(name, JdkClasses.RUNNING);
            return dev.udfkit.verifier.jar.ClassFiles.parse(name, bytes, false) == null ? null : bytes;
        });
        Map<String, List<Finding>> byClass =
                bundled.findings().stream().collect(Collectors.groupingBy(Finding::className));
        Optional<Finding> unsigned = bundled.findings().stream()
                .filter(finding -> finding.isError() && finding.is(Fault.STALE_SIGNATURE))
                .findFirst();
        for (JarFunction function : jar.functions()) {
            String name = function.className();
            List<Finding> findings = byClass.getOrDefault(name, List.of());
            Deployment.Needs needs = bundled.needs().get(name);
            Optional<Finding> obstacle = unsigned.or(
                    () -> findings.stream().filter(Triage::stopsARun).findFirst());
            Optional<SideEffects.Reach> harm = needs == null || allowed.contains(name) || tooNew(obstacle)
                    ? Optional.empty()
                    : new SideEffects(code, function.internalName()).harm();
            if (harm.isPresent()) {
                withheld.put(name, unsafe(name, harm.get()));
            } else if (obstacle.isPresent()) {
                notExercised(name, obstacle.get().id() + " stops it on the bundled engine");
            } else if (needs == null) {
                notExercised(name, "the bundled engine would not load this class from the jar");
            } else if (!needs.unfetched().isEmpty()) {
                notExercised(name, "it needs " + String.join(", ", needs.unfetched()) + ", which could not be fetched");
            } else {
                List<Path> jars = Stream.concat(
                                jar.archives().stream().map(Archive::path), needs.borrowedJars().stream())
                        .toList();
                subjects.add(new Subject(
                        function, jars, findings.stream().anyMatch(finding -> finding.is(Fault.RESOURCE_LOOKUP))));
            }
        }
    }

    /** A name that is given twice, or that a script lacks, is no reason not to run the class. */
    private static boolean stopsARun(Finding finding) {
        return finding.isError()
                && (!finding.is(Fault.BAD_REGISTRATION) || finding.subjects().isEmpty());
    }

    private static boolean tooNew(Optional<Finding> obstacle) {
        return obstacle.filter(finding -> finding.is(Fault.JAVA_LEVEL)).isPresent();
    }

    private void notExercised(String className, String reason) {
        withheld.put(
                className,
                Finding.warning(Fault.NOT_EXERCISED, className, reason)
                        .withRemedy("Make it link on Hive 4.1 as well, or test it on its own engine."));
    }

    private static Finding unsafe(String className, SideEffects.Reach harm) {
        StackTraceElement place = harm.location();
        return Finding.warning(
                        Fault.NOT_CALLED_UNSAFE, className, "it can reach " + harm.effect() + ", so it was not called")
                .at(place.getFileName() == null ? "" : place.getFileName() + ":" + place.getLineNumber())
                .withEvidence(List.of(String.join("\n  -> ", harm.path())))
                .withRemedy(
                        "If arbitrary arguments can do no harm, allow its side effects; otherwise test it with assertions.");
    }
}
