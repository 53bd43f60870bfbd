package dev.udfkit.verifier.link;

import dev.udfkit.harness.report.Fault;
import dev.udfkit.harness.report.Severity;
import dev.udfkit.verifier.engine.EngineSpec;
import dev.udfkit.verifier.engine.JdkClasses;
import dev.udfkit.verifier.engine.Namespaces;
import dev.udfkit.verifier.jar.ClassFiles;
import dev.udfkit.verifier.link.Loaded.Origin;
import dev.udfkit.verifier.link.Miss.Kind;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.ClassNode;

/** Which packaging fault a miss shows, and how to say so. */
record Diagnosis(Severity severity, Fault fault, String message) {
    private static final Pattern DATE_OR_TIMESTAMP = Pattern.compile(
            "(java/sql|org/apache/hadoop/hive/(common/type|serde2/io))/(Date|Timestamp)(Writable(V2)?)?");

    static Diagnosis of(Miss miss, World world) {
        Reference target = miss.target();
        if (miss.kind() == Kind.TOO_NEW) {
            return error(
                    Fault.JAVA_LEVEL,
                    target.describe() + " is built for Java "
                            + ClassFiles.javaLevel(miss.site().type()) + ", and the engine runs Java "
                            + world.engine().java());
        }
        return miss.kind() == Kind.NO_CLASS ? ofMissingClass(target, world) : ofMember(miss, world);
    }

    private static Diagnosis ofMissingClass(Reference target, World world) {
        String name = target.owner();
        String needs = "needs the class " + target.describe();
        if (Namespaces.isKryo(name) || Namespaces.isRelocatedByEngine(name)) {
            return error(Fault.BAD_RELOCATION, needs + ", from a library that this engine keeps in another package");
        }
        if (isRelocatedEngineType(name, world)) {
            return error(Fault.BAD_RELOCATION, needs + ", an engine class that shading has renamed");
        }
        if (world.isInAnotherJdk(name)) {
            return ofJdk(needs, world);
        }
        if (DATE_OR_TIMESTAMP.matcher(name).matches()) {
            return error(Fault.DATETIME_CLASS_CHANGE, needs + ", which came with Hive 3");
        }
        List<String> shippers = EngineSpec.all().stream()
                .filter(other -> other.libraries().stream().anyMatch(library -> library.mayHold(name)))
                .map(EngineSpec::id)
                .toList();
        if (Namespaces.isEngineApi(name) && (!shippers.isEmpty() || name.startsWith("org/apache/hadoop/hive/ql/"))) {
            return error(Fault.HIVE_API_DRIFT, needs + ", which this version of the engine lacks");
        }
        boolean borrowed =
                !shippers.isEmpty() && !shippers.contains(world.engine().id());
        return error(
                Fault.MISSING_DEPENDENCY,
                needs + ", which is neither in the jar nor on the engine"
                        + (borrowed ? "; it is a borrowed-host-library on " + String.join(", ", shippers) : ""));
    }

    private static Diagnosis ofMember(Miss miss, World world) {
        Reference target = miss.target();
        String problem = switch (miss.kind()) {
            case NOT_IMPLEMENTED -> "does not implement " + target.describe() + ", which is abstract";
            case NOT_ACCESSIBLE -> "uses " + target.describe() + ", which is not accessible";
            case CHANGED -> "uses " + target.describe() + ", which is declared differently";
            default -> "needs " + target.describe() + ", which is absent";
        };
        ClassNode culprit = culprit(target, world);
        Origin origin = culprit == null ? Origin.JAR : world.originOf(culprit);
        if (culprit == null || origin == Origin.JAR) {
            return error(Fault.MISSING_DEPENDENCY, problem + " in the bundled version of its library");
        }
        if (origin == Origin.JDK) {
            return ofJdk("needs " + target.describe(), world);
        }
        List<String> types = target.isMember() ? Reference.classesIn(target.descriptor()) : List.of();
        if (!Namespaces.isEngineApi(culprit.name)) {
            return world.bundledCopy(culprit.name) != null
                    ? error(Fault.HOST_LIBRARY_CLASH, problem + " in the engine's copy, and that hides the bundled one")
                    : error(Fault.BORROWED_HOST_LIBRARY, problem + " in the version that the engine ships");
        }
        if (types.stream().anyMatch(type -> Namespaces.isKryo(type) || isRelocatedEngineType(type, world))
                || hasRelocatedTwin(miss, culprit)) {
            return error(Fault.BAD_RELOCATION, problem + ": a type in its signature has another package on the engine");
        }
        if (types.stream().anyMatch(type -> DATE_OR_TIMESTAMP.matcher(type).matches())) {
            return error(Fault.DATETIME_CLASS_CHANGE, problem + ": Hive 3 changed the date and timestamp classes");
        }
        // The engine is sure to call a function's own methods, but may never call those of a helper.
        boolean certain = miss.kind() != Kind.NOT_IMPLEMENTED || culprit.name.startsWith("org/apache/hadoop/hive/ql/");
        return new Diagnosis(
                certain ? Severity.ERROR : Severity.WARNING,
                Fault.HIVE_API_DRIFT,
                problem + " in this version of the engine");
    }

    /** The class whose version is to blame: the engine's if the named class inherits from one, else the class itself. */
    private static @Nullable ClassNode culprit(Reference target, World world) {
        ClassNode owner = world.node(target.owner());
        if (owner == null || target.name().equals("<init>")) {
            return owner;
        }
        return world.hierarchy(owner).types().stream()
                .filter(type -> world.originOf(type) == Origin.ENGINE)
                .findFirst()
                .orElse(owner);
    }

    /** Whether the same method is there but for a package that one side has put a prefix on. */
    private static boolean hasRelocatedTwin(Miss miss, ClassNode owner) {
        Reference target = miss.target();
        List<String> wanted = target.isCall() ? Reference.classesIn(target.descriptor()) : List.of();
        return Stream.concat(owner.methods.stream(), miss.site().type().methods.stream())
                .filter(method -> method.name.equals(target.name()) && !method.desc.equals(target.descriptor()))
                .map(method -> Reference.classesIn(method.desc))
                .anyMatch(found -> found.stream()
                        .anyMatch(
                                one -> wanted.stream().anyMatch(other -> isMoved(one, other) || isMoved(other, one))));
    }

    private static boolean isMoved(String name, String original) {
        return !name.equals(original)
                && (name.endsWith("/" + original)
                        || Namespaces.beforeRelocation(name).equals(original));
    }

    private static Diagnosis ofJdk(String needs, World world) {
        int java = world.engine().java();
        return java > JdkClasses.RUNNING
                ? warning(
                        Fault.JAVA_LEVEL,
                        needs + ", which Java " + JdkClasses.RUNNING + " lacks; verify on JDK " + java
                                + " or newer to learn whether Java " + java + " has it")
                : error(Fault.JAVA_LEVEL, needs + ", which Java " + java + " lacks");
    }

    static boolean isRelocatedEngineType(String name, World world) {
        String original = Namespaces.beforeRelocation(name);
        return !original.equals(name) && world.engineCopy(original) != null;
    }

    static Diagnosis warning(Fault fault, String message) {
        return new Diagnosis(Severity.WARNING, fault, message);
    }

    static Diagnosis error(Fault fault, String message) {
        return new Diagnosis(Severity.ERROR, fault, message);
    }
}
