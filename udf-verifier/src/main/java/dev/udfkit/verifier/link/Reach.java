package dev.udfkit.verifier.link;

import static dev.udfkit.verifier.jar.ClassFiles.is;

import dev.udfkit.verifier.engine.EngineSpec.Capability;
import dev.udfkit.verifier.jar.BaseClass;
import dev.udfkit.verifier.jar.ClassFiles;
import dev.udfkit.verifier.jar.JarFunction;
import dev.udfkit.verifier.link.Miss.Kind;
import dev.udfkit.verifier.link.Reference.Use;
import dev.udfkit.verifier.link.World.Member;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * All that one function can reach on one engine, method by method and breadth first, so that paths are short. A
 * virtual call reaches only the classes that reachable code creates. That keeps out the optional parts of a bundled
 * library, whose missing dependencies do no harm.
 */
public final class Reach {
    private static final String OLD_EVALUATOR = "org/apache/hadoop/hive/ql/exec/UDAFEvaluator";

    private final World world;
    private final LinkRules rules;
    private final Map<MethodNode, List<Reference>> references;
    private final List<Body> bodies = new ArrayList<>();
    private final List<Miss> misses = new ArrayList<>();
    private final Map<String, Site> engineClasses = new LinkedHashMap<>();
    private final Set<String> loaded = new HashSet<>();
    private final Set<String> initialised = new HashSet<>();
    private final Set<String> created = new HashSet<>();
    private final Set<MethodNode> entered = new HashSet<>();
    private final Map<String, List<ClassNode>> instancesByType = new HashMap<>();
    private final Map<String, Map<String, Call>> callsByType = new HashMap<>();
    private final Queue<Runnable> work = new ArrayDeque<>();

    /** A reachable method. */
    public record Body(Site site, List<Reference> references) {}

    private record Call(Reference method, Site site) {}

    Reach(World world, Map<MethodNode, List<Reference>> references, JarFunction function, ClassNode type) {
        this.world = world;
        this.rules = new LinkRules(world);
        this.references = references;
        start(function, type);
        while (!work.isEmpty()) {
            work.remove().run();
        }
    }

    public List<Body> bodies() {
        return bodies;
    }

    /** The classes of the jar that get loaded. */
    public Collection<String> jarClasses() {
        return loaded;
    }

    List<Miss> misses() {
        return misses;
    }

    /** Each class that the engine supplies, and where it is first needed. */
    Map<String, Site> engineClasses() {
        return engineClasses;
    }

    /** What an engine does to a function by reflection. */
    private void start(JarFunction function, ClassNode type) {
        Site root = new Site(null, type, "", 0);
        load(type, root);
        construct(type, root);
        if (function.base() == BaseClass.UDF) {
            reflectOn(type, Set.of("evaluate"), root);
        } else if (function.base() == BaseClass.UDAF) {
            for (ClassNode owner : jarTypesOf(type)) {
                owner.innerClasses.stream()
                        .filter(inner -> owner.name.equals(inner.outerName) && is(inner.access, Opcodes.ACC_PUBLIC))
                        .forEach(inner -> startOldEvaluator(world.jarNode(inner.name), root));
            }
        } else if (function.base() != BaseClass.UDAF_RESOLVER) {
            // Kryo lists the fields in order to copy the function into the plan.
            jarTypesOf(type).forEach(owner -> owner.fields.forEach(field -> useTypesIn(field.desc, root)));
        }
        Object vectorized = ClassFiles.value(ClassFiles.annotation(type, "VectorizedExpressions"), "value");
        if (vectorized instanceof List<?> expressions && world.engine().has(Capability.VECTORIZES)) {
            for (Object expression : expressions) {
                follow(new Reference(Use.CLASS_LITERAL, ((Type) expression).getInternalName(), "", "", false, 0), root);
            }
        }
    }

    private void startOldEvaluator(@Nullable ClassNode evaluator, Site root) {
        if (evaluator != null && world.hierarchy(evaluator).names().contains(OLD_EVALUATOR)) {
            use(evaluator.name, root);
            construct(evaluator, root);
            reflectOn(evaluator, Set.of("iterate", "terminatePartial", "merge", "terminate"), root);
        }
    }

    /** {@code getMethods} loads the types in every public signature. */
    private void reflectOn(ClassNode type, Set<String> called, Site site) {
        for (ClassNode owner : jarTypesOf(type)) {
            for (MethodNode method : owner.methods) {
                if (is(method.access, Opcodes.ACC_PUBLIC) && !method.name.equals("<init>")) {
                    useTypesIn(method.desc, new Site(site, owner, method.name, ClassFiles.firstLine(method)));
                    if (called.contains(method.name)) {
                        enter(owner, method, site);
                    }
                }
            }
        }
    }

    private void construct(ClassNode type, Site site) {
        enter(type, ClassFiles.method(type, "<init>", "()V"), site);
        create(type, site);
    }

    private void enter(ClassNode owner, @Nullable MethodNode method, Site caller) {
        if (method != null && world.originOf(owner) == Loaded.Origin.JAR && entered.add(method)) {
            Body body = new Body(
                    new Site(caller, owner, method.name, 0), references.computeIfAbsent(method, Reference::in));
            bodies.add(body);
            work.add(() -> body.references.forEach(reference -> follow(reference, body.site.atLine(reference.line()))));
        }
    }

    private void follow(Reference reference, Site site) {
        if (reference.use() == Use.TEXT) {
            followName(reference.owner(), site);
            return;
        }
        ClassNode owner = use(reference.owner(), site);
        if (owner == null) {
            return;
        }
        if (reference.isMember()) {
            followMember(reference, owner, site);
        } else if (reference.use() == Use.NEW) {
            create(owner, site);
        } else if (reference.use() == Use.CLASS_LITERAL && isCreatedByEngine(owner)) {
            construct(owner, site);
        }
    }

    /** Code picks a version-specific class by its name. Other names in strings are optional plug-ins as often as not. */
    private void followName(String text, Site site) {
        String name = ClassFiles.internalName(text);
        ClassNode type =
                world.jar().archive().hasClass(name) && world.versionRange(name) != null ? use(name, site) : null;
        if (type != null) {
            construct(type, site);
        }
    }

    private boolean isCreatedByEngine(ClassNode type) {
        return ClassFiles.isConcrete(type)
                && world.hierarchy(type).names().stream()
                        .anyMatch(name -> name.startsWith("org/apache/hadoop/hive/ql/"));
    }

    private void followMember(Reference reference, ClassNode owner, Site site) {
        Member member = world.resolve(owner, reference.name(), reference.descriptor());
        if (member == null) {
            if (world.hierarchy(owner).complete()) {
                misses.add(new Miss(Kind.NO_MEMBER, reference, site));
            }
            return;
        }
        Kind fault = rules.checkUse(site.type(), reference, owner, member);
        if (fault != null) {
            misses.add(new Miss(fault, reference, site));
            return;
        }
        if (reference.use() == Use.STATIC) {
            initialise(member.owner(), site);
        }
        if (reference.use() != Use.VIRTUAL || is(member.access(), Opcodes.ACC_PRIVATE)) {
            enter(member.owner(), member.method(), site);
        } else if (world.originOf(member.owner()) == Loaded.Origin.JAR) {
            Call call = new Call(reference, site);
            Map<String, Call> calls = callsByType.computeIfAbsent(owner.name, name -> new LinkedHashMap<>());
            if (calls.putIfAbsent(reference.name() + reference.descriptor(), call) == null) {
                if (is(owner.access, Opcodes.ACC_INTERFACE)) {
                    // The receiver may be a lambda, which inherits the default method.
                    enter(member.owner(), member.method(), site);
                }
                instancesByType.getOrDefault(owner.name, List.of()).forEach(instance -> dispatch(instance, call));
            }
        }
    }

    private void dispatch(ClassNode instance, Call call) {
        Member target = world.select(instance, call.method.name(), call.method.descriptor());
        if (target != null) {
            enter(target.owner(), target.method(), call.site);
        }
    }

    private void create(ClassNode type, Site site) {
        if (world.originOf(type) != Loaded.Origin.JAR || !created.add(type.name)) {
            return;
        }
        initialise(type, site);
        rules.checkImplemented(type, (kind, method) -> misses.add(new Miss(kind, method, declaration(type, site))));
        World.Hierarchy hierarchy = world.hierarchy(type);
        for (ClassNode supertype : hierarchy.types()) {
            instancesByType
                    .computeIfAbsent(supertype.name, name -> new ArrayList<>())
                    .add(type);
            if (world.originOf(supertype) == Loaded.Origin.JAR) {
                callsByType.getOrDefault(supertype.name, Map.of()).values().forEach(call -> dispatch(type, call));
                continue;
            }
            // Code outside the jar may call whatever overrides one of its methods.
            for (MethodNode method : supertype.methods) {
                Member target = method.name.startsWith("<") ? null : world.select(type, method.name, method.desc);
                if (target != null) {
                    enter(target.owner(), target.method(), site);
                }
            }
        }
    }

    private void initialise(ClassNode type, Site site) {
        if (initialised.add(type.name)) {
            for (ClassNode owner : jarTypesOf(type)) {
                if (owner.name.equals(type.name) || !is(owner.access, Opcodes.ACC_INTERFACE)) {
                    enter(owner, ClassFiles.method(owner, "<clinit>", "()V"), site);
                }
            }
        }
    }

    private void useTypesIn(String descriptor, Site site) {
        Reference.classesIn(descriptor).forEach(name -> use(name, site));
    }

    /** Null if there is nothing to follow: the class is missing, unreadable, or meant for another Hive. */
    private @Nullable ClassNode use(String name, Site site) {
        Loaded found = world.load(name);
        if (found == null) {
            misses.add(new Miss(Kind.NO_CLASS, Reference.toType(name, site.line()), site));
            return null;
        }
        ClassNode type = found.node();
        if (found.origin() == Loaded.Origin.ENGINE) {
            engineClasses.putIfAbsent(name, site);
        } else if (found.isFromJar() && type != null && !loaded.contains(name)) {
            if (world.isForOtherHives(name)) {
                return null;
            }
            load(type, declaration(type, site));
        }
        return type;
    }

    private void load(ClassNode type, Site declaration) {
        loaded.add(type.name);
        rules.checkDeclaration(type, (kind, target) -> misses.add(new Miss(kind, target, declaration)));
        work.add(() -> {
            ClassFiles.directSupertypes(type).forEach(name -> use(name, declaration));
            // The bytecode verifier loads what any method catches, whether or not that method ever runs.
            type.methods.stream()
                    .flatMap(method -> method.tryCatchBlocks.stream())
                    .filter(block -> block.type != null)
                    .forEach(block -> use(block.type, declaration));
        });
    }

    private static Site declaration(ClassNode type, Site site) {
        return site.type().name.equals(type.name) ? site : new Site(site, type, "", 0);
    }

    private List<ClassNode> jarTypesOf(ClassNode type) {
        return world.hierarchy(type).types().stream()
                .filter(owner -> world.originOf(owner) == Loaded.Origin.JAR)
                .toList();
    }
}
