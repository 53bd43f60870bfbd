package dev.udfkit.verifier.link;

import dev.udfkit.verifier.engine.EngineClasses;
import dev.udfkit.verifier.engine.EngineSpec;
import dev.udfkit.verifier.engine.EngineSpec.Capability;
import dev.udfkit.verifier.engine.JdkClasses;
import dev.udfkit.verifier.engine.Namespaces;
import dev.udfkit.verifier.jar.ClassFiles;
import dev.udfkit.verifier.jar.FunctionJar;
import dev.udfkit.verifier.link.Loaded.Origin;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** A jar deployed on one engine: finds classes and members by the JVM's rules, and in its class loaders' order. */
public final class World {
    private final EngineSpec engine;
    private final EngineClasses engineClasses;
    private final JdkClasses jdk;
    private final FunctionJar jar;
    private final Map<String, Optional<Loaded>> classes = new HashMap<>();
    private final Map<String, Hierarchy> hierarchies = new HashMap<>();

    /**
     * A class, then its superclasses, then all their interfaces.
     *
     * @param complete false if one of them is missing or unreadable, so that a missing member proves nothing
     */
    public record Hierarchy(List<ClassNode> types, Set<String> names, boolean complete) {}

    /** A field or method, and the class that declares it. */
    public record Member(
            ClassNode owner, int access, @Nullable MethodNode method) {}

    public World(EngineSpec engine, EngineClasses engineClasses, JdkClasses jdk, FunctionJar jar) {
        this.engine = engine;
        this.engineClasses = engineClasses;
        this.jdk = jdk;
        this.jar = jar;
    }

    public EngineSpec engine() {
        return engine;
    }

    public FunctionJar jar() {
        return jar;
    }

    public @Nullable Loaded load(String name) {
        Optional<Loaded> known = classes.get(name);
        if (known == null) {
            known = Optional.ofNullable(search(name));
            classes.put(name, known);
        }
        return known.orElse(null);
    }

    public @Nullable ClassNode node(String name) {
        Loaded loaded = load(name);
        return loaded == null ? null : loaded.node();
    }

    public Origin originOf(ClassNode type) {
        Loaded loaded = load(type.name);
        return loaded == null ? Origin.JAR : loaded.origin();
    }

    /** The class, if the copy that gets loaded is the jar's. */
    public @Nullable ClassNode jarNode(String name) {
        Loaded loaded = load(name);
        return loaded != null && loaded.isFromJar() ? loaded.node() : null;
    }

    /** The jar's copy, even if the engine's hides it. */
    public @Nullable ClassNode bundledCopy(String name) {
        return ClassFiles.parse(name, jar.readClass(name, engine.java()), true);
    }

    /** The engine's copy, even if the jar's hides it. */
    public EngineClasses.@Nullable Supplied engineCopy(String name) {
        return engineClasses.find(name);
    }

    /** Whether some other Java level has the class. */
    public boolean isInAnotherJdk(String name) {
        return Namespaces.isJdk(name)
                || jdk.read(name, JdkClasses.RUNNING) != null
                || (name.startsWith("javax/") && jdk.read(name, 8) != null);
    }

    private @Nullable Loaded search(String name) {
        ClassNode platform = ClassFiles.parse(name, jdk.read(name, engine.java()), false);
        if (platform != null || JdkClasses.isUnlisted(name, engine.java())) {
            return new Loaded(name, Origin.JDK, platform, null);
        }
        ClassNode bundled = bundledCopy(name);
        boolean jarFirst = engine.has(Capability.PREFERS_JAR_CLASSES) && !Namespaces.isAlwaysSupplied(name);
        EngineClasses.Supplied supplied = bundled != null && jarFirst ? null : engineClasses.find(name);
        ClassNode hosts = supplied == null ? null : ClassFiles.parse(name, supplied.read(), false);
        if (supplied != null && (hosts != null || bundled == null)) {
            return new Loaded(name, Origin.ENGINE, hosts, supplied);
        }
        return bundled == null ? null : new Loaded(name, Origin.JAR, bundled, null);
    }

    public Hierarchy hierarchy(ClassNode type) {
        Hierarchy known = hierarchies.get(type.name);
        if (known == null) {
            known = collect(type);
            hierarchies.put(type.name, known);
        }
        return known;
    }

    private Hierarchy collect(ClassNode type) {
        List<ClassNode> types = new ArrayList<>(List.of(type));
        Set<String> names = new HashSet<>(Set.of(type.name));
        for (int i = 0; i < types.size(); i++) {
            add(types.get(i).superName, types, names);
        }
        for (int i = 0; i < types.size(); i++) {
            types.get(i).interfaces.forEach(name -> add(name, types, names));
        }
        return new Hierarchy(types, names, types.size() == names.size());
    }

    private void add(@Nullable String name, List<ClassNode> types, Set<String> names) {
        ClassNode type = name != null && names.add(name) ? node(name) : null;
        if (type != null) {
            types.add(type);
        }
    }

    /** Resolves a reference to a field or a method, which only the descriptor tells apart. */
    public @Nullable Member resolve(ClassNode owner, String name, String descriptor) {
        for (ClassNode type :
                name.equals("<init>") ? List.of(owner) : hierarchy(owner).types()) {
            Member member = declared(type, name, descriptor);
            if (member != null) {
                return member;
            }
        }
        return null;
    }

    /** The method that a virtual call runs on an instance of exactly this class; null if it has only an abstract one. */
    public @Nullable Member select(ClassNode type, String name, String descriptor) {
        for (ClassNode candidate : hierarchy(type).types()) {
            Member member = declared(candidate, name, descriptor);
            if (member != null && !ClassFiles.is(member.access, Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE)) {
                if (!ClassFiles.is(member.access, Opcodes.ACC_ABSTRACT)) {
                    return member;
                }
                if (!ClassFiles.is(candidate.access, Opcodes.ACC_INTERFACE)) {
                    return null;
                }
            }
        }
        return null;
    }

    static @Nullable Member declared(ClassNode type, String name, String descriptor) {
        if (!descriptor.startsWith("(")) {
            for (FieldNode field : type.fields) {
                if (field.name.equals(name) && field.desc.equals(descriptor)) {
                    return new Member(type, field.access, null);
                }
            }
            return null;
        }
        for (MethodNode method : type.methods) {
            if (method.name.equals(name) && (method.desc.equals(descriptor) || takesAnyDescriptor(type, method))) {
                return new Member(type, method.access, method);
            }
        }
        return null;
    }

    private static boolean takesAnyDescriptor(ClassNode type, MethodNode method) {
        return (type.name.equals("java/lang/invoke/MethodHandle") || type.name.equals("java/lang/invoke/VarHandle"))
                && method.desc.startsWith("([Ljava/lang/Object;)");
    }

    /** The {@code @ForHive} of a class of the jar, or of one that it is nested in. */
    @Nullable
    AnnotationNode versionRange(String name) {
        for (int end = name.length(); end > 0; end = name.lastIndexOf('$', end - 1)) {
            ClassNode type = jarNode(name.substring(0, end));
            AnnotationNode range = type == null ? null : ClassFiles.annotation(type, "ForHive");
            if (range != null) {
                return range;
            }
        }
        return null;
    }

    /** Whether the class declares that it is used only on other versions of Hive. */
    public boolean isForOtherHives(String name) {
        AnnotationNode range = versionRange(name);
        return compareHiveTo(ClassFiles.value(range, "min")) < 0 || compareHiveTo(ClassFiles.value(range, "max")) > 0;
    }

    /** Compares only as many numbers as the bound has, so that 2.3.10 is within a maximum of 2. */
    private int compareHiveTo(@Nullable Object bound) {
        if (!(bound instanceof String text) || !text.matches("\\d{1,9}(\\.\\d{1,9}){0,2}")) {
            return 0;
        }
        String[] actual = engine.hive().split("\\.", -1);
        String[] limit = text.split("\\.", -1);
        int order = 0;
        for (int i = 0; order == 0 && i < limit.length; i++) {
            order = Integer.compare(Integer.parseInt(actual[i]), Integer.parseInt(limit[i]));
        }
        return order;
    }
}
