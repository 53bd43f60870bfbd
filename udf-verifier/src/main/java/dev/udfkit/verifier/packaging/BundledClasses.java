package dev.udfkit.verifier.packaging;

import dev.udfkit.harness.report.Fault;
import dev.udfkit.verifier.engine.EngineClasses;
import dev.udfkit.verifier.engine.EngineSpec.Capability;
import dev.udfkit.verifier.engine.Namespaces;
import dev.udfkit.verifier.finding.Finding;
import dev.udfkit.verifier.jar.Archive;
import dev.udfkit.verifier.jar.ClassFiles;
import dev.udfkit.verifier.link.World;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.tree.ClassNode;

/** Classes that should not be in the jar, whether or not a function reaches them. */
public final class BundledClasses {
    /** Empty at run time, so it makes no difference whose copy is loaded. */
    private static final List<String> ANNOTATION_PACKAGES = List.of(
            "javax/annotation/",
            "org/checkerframework/",
            "org/jspecify/",
            "org/jetbrains/annotations/",
            "org/intellij/lang/annotations/",
            "org/codehaus/mojo/animal_sniffer/",
            "com/google/errorprone/annotations/",
            "com/google/j2objc/annotations/");

    private BundledClasses() {}

    /** Takes the classes that functions reach, which linking has already judged. */
    public static List<Finding> check(World world, Set<String> reached) {
        List<Finding> findings = new ArrayList<>();
        List<String> enginesOwn = new ArrayList<>();
        List<String> tooNew = new ArrayList<>();
        Map<String, List<String>> hidden = new LinkedHashMap<>();
        Archive archive = world.jar().archive();
        int java = world.engine().java();
        for (String name : archive.classNames()) {
            EngineClasses.Supplied supplied = world.engineCopy(name);
            if (supplied != null && Namespaces.isEngineApi(name)) {
                if (supplied.isCertain()) {
                    enginesOwn.add(name);
                }
            } else if (supplied != null && !world.engine().has(Capability.PREFERS_JAR_CLASSES)) {
                if (ANNOTATION_PACKAGES.stream().noneMatch(name::startsWith)) {
                    hidden.computeIfAbsent(supplied.library().toString(), library -> new ArrayList<>())
                            .add(name);
                }
            } else if (!reached.contains(name)) {
                ClassNode type = ClassFiles.parse(name, archive.readClass(name, java), false);
                if (type != null && ClassFiles.javaLevel(type) > java) {
                    tooNew.add(name);
                }
                if (type != null) {
                    checkEngineSupertypes(type, world, findings);
                }
            }
        }
        if (!enginesOwn.isEmpty()) {
            findings.add(Finding.error(
                    Fault.ENGINE_CLASSES_BUNDLED,
                    first(enginesOwn),
                    "the jar holds " + count(enginesOwn) + " of the engine's own; a class loader that takes the jar's"
                            + " first no longer recognises the functions"));
        }
        hidden.forEach((library, names) -> findings.add(Finding.warning(
                        Fault.HOST_LIBRARY_CLASH,
                        first(names),
                        "the engine has its own copy of " + count(names) + " in the jar, and loads that copy")
                .withEvidence(List.of(world.engine().name() + " ships " + library))));
        if (!tooNew.isEmpty()) {
            findings.add(Finding.warning(
                    Fault.JAVA_LEVEL,
                    first(tooNew),
                    "the jar holds " + count(tooNew) + " too new for Java " + java
                            + ", which no function names directly"));
        }
        return findings;
    }

    /** A hook or a SerDe is loaded by name, so no function need reach it. */
    private static void checkEngineSupertypes(ClassNode type, World world, List<Finding> findings) {
        for (String supertype : ClassFiles.directSupertypes(type)) {
            if (supertype.startsWith("org/apache/hadoop/hive/")
                    && world.load(supertype) == null
                    && !world.isForOtherHives(type.name)) {
                findings.add(Finding.warning(
                                Fault.HIVE_API_DRIFT,
                                ClassFiles.binaryName(type.name),
                                "fails to load, though no function needs it: this version of the engine lacks "
                                        + ClassFiles.binaryName(supertype))
                        .at(ClassFiles.location(type)));
            }
        }
    }

    private static String first(List<String> names) {
        return ClassFiles.binaryName(names.get(0));
    }

    private static String count(List<String> names) {
        return names.size() == 1 ? "this class" : "this class and " + (names.size() - 1) + " more";
    }
}
