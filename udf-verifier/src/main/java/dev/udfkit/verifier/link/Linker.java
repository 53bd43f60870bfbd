package dev.udfkit.verifier.link;

import dev.udfkit.harness.report.Fault;
import dev.udfkit.verifier.engine.EngineClasses;
import dev.udfkit.verifier.engine.Namespaces;
import dev.udfkit.verifier.finding.Finding;
import dev.udfkit.verifier.jar.ClassFiles;
import dev.udfkit.verifier.jar.JarFunction;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Links the functions of a jar against one engine. */
public final class Linker {
    private final World world;
    private final Map<MethodNode, List<Reference>> references = new HashMap<>();

    /**
     * How one function links.
     *
     * @param borrowedJars the engine's libraries that it needs and that udfkit's own engine lacks
     * @param unfetched those of them that could not be fetched
     */
    public record Linkage(Reach reach, List<Finding> findings, Set<Path> borrowedJars, Set<String> unfetched) {}

    private record Problem(Diagnosis diagnosis, String subject, String evidence, Site site) {}

    public Linker(World world) {
        this.world = world;
    }

    /** Null if the engine would not load this class from the jar: it has its own, or the class is for another Hive. */
    public @Nullable Linkage link(JarFunction function) {
        ClassNode type = world.jarNode(function.internalName());
        if (type == null || world.isForOtherHives(type.name)) {
            return null;
        }
        Reach reach = new Reach(world, references, function, type);
        Map<List<Object>, Map<String, Problem>> problems = new LinkedHashMap<>();
        boolean tooNew = false;
        for (Miss miss : reach.misses()) {
            Diagnosis diagnosis = Diagnosis.of(miss, world);
            // Once one class is too new for the JVM, all else about the Java level says the same again.
            if (diagnosis.fault() != Fault.JAVA_LEVEL || !tooNew) {
                String target = miss.target().describe();
                String evidence = miss.site().pathTo(miss.error() + ": " + target);
                add(
                        problems,
                        new Problem(diagnosis, miss.kind() == Miss.Kind.TOO_NEW ? "" : target, evidence, miss.site()));
            }
            tooNew |= miss.kind() == Miss.Kind.TOO_NEW;
        }
        relocatedCopies(type).forEach(problem -> add(problems, problem));
        Set<Path> borrowedJars = new LinkedHashSet<>();
        Set<String> unfetched = new LinkedHashSet<>();
        reach.engineClasses().forEach((name, site) -> {
            Loaded loaded = world.load(name);
            EngineClasses.Supplied supplied = loaded == null ? null : loaded.supplied();
            if (supplied != null) {
                supplied.fetchedFile().ifPresent(borrowedJars::add);
                if (!supplied.isCertain()) {
                    unfetched.add(supplied.library().toString());
                }
                if (!Namespaces.isAlwaysSupplied(name) && world.bundledCopy(name) == null) {
                    add(problems, borrowed(name, supplied, site));
                }
            }
        });
        List<Finding> findings = new ArrayList<>();
        problems.values().forEach(group -> findings.add(finding(function, List.copyOf(group.values()))));
        reach.misses().stream().filter(this::stopsAHelperLoading).forEach(miss -> findings.add(unloadable(miss)));
        return new Linkage(reach, findings, borrowedJars, unfetched);
    }

    private boolean stopsAHelperLoading(Miss miss) {
        ClassNode type = miss.site().type();
        return miss.kind() == Miss.Kind.NO_CLASS
                && miss.site().method().isEmpty()
                && ClassFiles.directSupertypes(type).contains(miss.target().owner())
                && world.jar().functions().stream()
                        .noneMatch(function -> function.internalName().equals(type.name));
    }

    /** The functions that need the class have the error, where it is only a step in a path. */
    private Finding unloadable(Miss miss) {
        ClassNode type = miss.site().type();
        Diagnosis diagnosis = Diagnosis.of(miss, world);
        return Finding.warning(
                        diagnosis.fault(), ClassFiles.binaryName(type.name), "fails to load: it " + diagnosis.message())
                .at(ClassFiles.location(type))
                .about(List.of(miss.target().describe()));
    }

    /** A bundled and renamed copy of an engine type links well, but means nothing to the engine. */
    private List<Problem> relocatedCopies(ClassNode type) {
        Site site = new Site(null, type, "", 0);
        Stream<String> inSignatures = type.methods.stream()
                .filter(method -> method.name.equals("evaluate"))
                .flatMap(method -> Reference.classesIn(method.desc).stream());
        return Stream.concat(world.hierarchy(type).types().stream().map(supertype -> supertype.name), inSignatures)
                .filter(name -> world.jarNode(name) != null && Diagnosis.isRelocatedEngineType(name, world))
                .map(ClassFiles::binaryName)
                .map(name -> new Problem(
                        Diagnosis.error(
                                Fault.BAD_RELOCATION,
                                "uses " + name + ", a renamed copy of an engine class, which the engine does not know"),
                        name,
                        site.pathTo(name),
                        site))
                .toList();
    }

    private static Problem borrowed(String name, EngineClasses.Supplied supplied, Site site) {
        String className = ClassFiles.binaryName(name);
        String packageName = className.substring(0, Math.max(0, className.lastIndexOf('.')));
        Diagnosis diagnosis = Namespaces.isKryo(name) || Namespaces.isRelocatedByEngine(name)
                ? Diagnosis.warning(
                        Fault.BAD_RELOCATION, "uses " + packageName + ", which other engines keep in another package")
                : Diagnosis.warning(
                        Fault.BORROWED_HOST_LIBRARY,
                        "uses " + packageName + ", which is not in the jar and which the engine only happens to ship");
        return new Problem(diagnosis, packageName, site.pathTo(className + ", from " + supplied.library()), site);
    }

    private static void add(Map<List<Object>, Map<String, Problem>> problems, Problem problem) {
        problems.computeIfAbsent(
                        List.of(problem.diagnosis.severity(), problem.diagnosis.fault()), key -> new LinkedHashMap<>())
                .putIfAbsent(problem.subject, problem);
    }

    private static Finding finding(JarFunction function, List<Problem> problems) {
        Problem first = problems.get(0);
        String more = problems.size() == 1 ? "" : " (and " + (problems.size() - 1) + " more)";
        return Finding.of(
                        first.diagnosis.severity(),
                        first.diagnosis.fault(),
                        function.className(),
                        first.diagnosis.message() + more)
                .at(first.site.location())
                .withEvidence(problems.stream().map(Problem::evidence).toList())
                .about(problems.stream().map(Problem::subject).toList());
    }
}
