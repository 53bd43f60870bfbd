package dev.udfkit.verifier.packaging;

import static dev.udfkit.harness.report.Fault.BAD_REGISTRATION;
import static dev.udfkit.verifier.jar.ClassFiles.is;

import dev.udfkit.harness.report.Severity;
import dev.udfkit.index.FunctionIndex;
import dev.udfkit.verifier.engine.EngineSpec.Capability;
import dev.udfkit.verifier.finding.Finding;
import dev.udfkit.verifier.jar.BaseClass;
import dev.udfkit.verifier.jar.ClassFiles;
import dev.udfkit.verifier.jar.FunctionJar;
import dev.udfkit.verifier.jar.JarFunction;
import dev.udfkit.verifier.jar.Registration;
import dev.udfkit.verifier.link.Loaded;
import dev.udfkit.verifier.link.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Whether {@code CREATE FUNCTION} would work for each function, and for each name that the jar registers. */
public final class Registrations {
    private final World world;
    private final FunctionJar jar;
    private final Set<String> registered;
    private final Set<String> bases;
    private final List<Finding> findings = new ArrayList<>();

    private Registrations(World world) {
        this.world = world;
        this.jar = world.jar();
        this.bases = jar.functions().stream()
                .flatMap(function -> Stream.ofNullable(world.jarNode(function.internalName())))
                .map(type -> type.superName)
                .collect(Collectors.toSet());
        this.registered =
                jar.registrations().stream().map(Registration::className).collect(Collectors.toSet());
    }

    public static List<Finding> check(World world) {
        Registrations check = new Registrations(world);
        world.jar().functions().forEach(check::checkConstruction);
        check.checkTargets();
        check.checkUniqueNames();
        check.checkScriptAgainstIndex();
        return check.findings;
    }

    private void checkConstruction(JarFunction function) {
        ClassNode type = world.jarNode(function.internalName());
        if (type == null) {
            return;
        }
        // A class that nothing names may be a helper or a base, which was never meant to be registered.
        boolean helper = !is(type.access, Opcodes.ACC_PUBLIC) || bases.contains(type.name);
        Severity failure = function.names().isEmpty() && helper ? Severity.WARNING : Severity.ERROR;
        MethodNode constructor = ClassFiles.method(type, "<init>", "()V");
        if (constructor == null) {
            add(failure, function, "has no constructor without arguments, so no engine can create it");
        } else if (!is(type.access & constructor.access, Opcodes.ACC_PUBLIC)) {
            String problem = is(type.access, Opcodes.ACC_PUBLIC) ? "has no public constructor" : "is not public";
            // Even Hive creates a simple UDF with Class.newInstance.
            if (world.engine().has(Capability.OPENS_CONSTRUCTORS) && function.base() != BaseClass.UDF) {
                add(Severity.WARNING, function, problem + "; Hive creates it all the same, but Spark and Flink cannot");
            } else {
                add(failure, function, problem + ", so the engine cannot create it");
            }
        }
        World.Hierarchy hierarchy = world.hierarchy(type);
        if (function.base() == BaseClass.UDF
                && hierarchy.complete()
                && hierarchy.types().stream()
                        .flatMap(owner -> owner.methods.stream())
                        .noneMatch(method -> method.name.equals("evaluate") && is(method.access, Opcodes.ACC_PUBLIC))) {
            add(failure, function, "extends UDF but has no public evaluate method, so every call is refused");
        }
    }

    private void add(Severity severity, JarFunction function, String message) {
        findings.add(Finding.of(severity, BAD_REGISTRATION, function.className(), message)
                .at(function.location()));
    }

    private void checkTargets() {
        Set<String> functions =
                jar.functions().stream().map(JarFunction::className).collect(Collectors.toSet());
        for (Registration registration : jar.registrations()) {
            if (functions.contains(registration.className())) {
                continue;
            }
            String name = ClassFiles.internalName(registration.className());
            Loaded loaded = registration.className().contains("/") ? null : world.load(name);
            ClassNode type = loaded == null ? null : loaded.node();
            if (loaded == null) {
                findings.add(error(registration, "the jar has no such class"));
            } else if (type != null && jar.archive().hasClass(name) && loaded.isFromJar()) {
                String problem =
                        ClassFiles.isConcrete(type) ? "extends none of Hive's function classes" : "is abstract";
                findings.add(error(registration, "the class " + problem).at(ClassFiles.location(type)));
            }
        }
        jar.describedNonFunctions().stream()
                .filter(name -> !registered.contains(name))
                .forEach(name -> findings.add(Finding.error(
                        BAD_REGISTRATION,
                        name,
                        "@Description names it as a function, but it extends none of Hive's function classes")));
    }

    private void checkUniqueNames() {
        Map<List<String>, String> owners = new HashMap<>();
        for (Registration registration : jar.registrations()) {
            String other =
                    owners.putIfAbsent(List.of(registration.source(), registration.name()), registration.className());
            if (other != null && !other.equals(registration.className())) {
                findings.add(error(registration, "that name is already given to " + other));
            }
        }
        Map<String, String> described = new HashMap<>();
        for (JarFunction function : jar.functions()) {
            for (String name : registered.contains(function.className()) ? List.<String>of() : function.names()) {
                // A library with a package for each topic may well use one short name in several.
                String topic =
                        function.className().substring(0, function.className().lastIndexOf('.') + 1);
                String other = described.putIfAbsent(topic + name, function.className());
                if (other != null) {
                    add(
                            Severity.WARNING,
                            function,
                            "@Description gives the name " + name + " to " + other + " as well");
                }
            }
        }
    }

    private void checkScriptAgainstIndex() {
        if (!jar.archive().entries().contains(FunctionIndex.REGISTER_SCRIPT)) {
            return;
        }
        Set<List<String>> scripted = pairsIn(FunctionIndex.REGISTER_SCRIPT);
        for (Registration registration : jar.registrations()) {
            if (registration.source().equals(FunctionIndex.RESOURCE)
                    && !scripted.contains(List.of(registration.name(), registration.className()))) {
                findings.add(error(registration, FunctionIndex.REGISTER_SCRIPT + " does not"));
            }
        }
    }

    private Set<List<String>> pairsIn(String source) {
        return jar.registrations().stream()
                .filter(registration -> registration.source().equals(source))
                .map(registration -> List.of(registration.name(), registration.className()))
                .collect(Collectors.toSet());
    }

    private static Finding error(Registration registration, String problem) {
        return Finding.error(
                        BAD_REGISTRATION,
                        registration.className(),
                        registration.source() + " registers it as " + registration.name() + ", but " + problem)
                .at(registration.source())
                .about(List.of(registration.name()));
    }
}
