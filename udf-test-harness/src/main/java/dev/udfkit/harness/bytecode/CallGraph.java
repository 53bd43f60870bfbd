package dev.udfkit.harness.bytecode;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * The methods that an engine can reach through a function class. A virtual call reaches the overrides in classes that
 * reachable code creates; code that is not followed may call back any method that overrides one of its own.
 */
final class CallGraph {
    private record VirtualCall(String owner, Reached caller) {}

    private final ClassFiles files;
    private final String function;
    private final Predicate<String> followed;
    private final Map<MethodNode, Reached> reached = new LinkedHashMap<>();
    private final Deque<Reached> pending = new ArrayDeque<>();
    private final Map<String, Set<String>> supertypes = new HashMap<>();
    private final Set<String> loaded = new HashSet<>();
    private final Map<String, Set<String>> supertypesOfCreated = new HashMap<>();
    private final Map<String, List<String>> createdByMethod = new HashMap<>();
    private final Map<String, List<VirtualCall>> virtualCalls = new HashMap<>();

    private CallGraph(ClassFiles files, String function, Predicate<String> followed) {
        this.function = function;
        this.files = files;
        Map<String, Boolean> answers = new HashMap<>();
        this.followed = name -> name.charAt(0) != '[' && answers.computeIfAbsent(name, followed::test);
    }

    /** Every reachable method of the followed classes, nearest first. */
    static List<Reached> from(ClassFiles files, String function, Predicate<String> followed) {
        return until(files, function, followed, method -> false);
    }

    /** The same, but the search ends at the first method that meets the goal, since one call can reach all of Hive. */
    static List<Reached> until(ClassFiles files, String function, Predicate<String> followed, Predicate<Reached> goal) {
        CallGraph graph = new CallGraph(files, function, name -> name.equals(function) || followed.test(name));
        graph.enter(function, null);
        for (String owner : graph.supertypes(function)) {
            // Hive finds the evaluators of an old-style aggregate among its nested classes.
            graph.code(owner).stream()
                    .flatMap(node -> node.innerClasses.stream())
                    .filter(inner -> owner.equals(inner.outerName))
                    .filter(inner ->
                            graph.supertypes(inner.name).contains("org/apache/hadoop/hive/ql/exec/UDAFEvaluator"))
                    .forEach(inner -> graph.enter(inner.name, null));
        }
        while (!graph.pending.isEmpty() && !goal.test(graph.pending.getFirst())) {
            graph.scan(graph.pending.removeFirst());
        }
        return List.copyOf(graph.reached.values());
    }

    /** A class that is created by reflection, and whose conventionally named methods are called by it. */
    private void enter(String name, @Nullable Reached caller) {
        create(name, caller);
        for (String owner : supertypes(name)) {
            code(owner)
                    .ifPresent(node -> node.methods.stream()
                            .filter(method -> method.name.matches("<init>|evaluate|iterate|merge|terminate(Partial)?"))
                            .forEach(method -> reach(node, method, caller)));
        }
    }

    private void scan(Reached caller) {
        for (AbstractInsnNode instruction : caller.method().instructions) {
            if (instruction instanceof MethodInsnNode call) {
                boolean virtual =
                        call.getOpcode() == Opcodes.INVOKEVIRTUAL || call.getOpcode() == Opcodes.INVOKEINTERFACE;
                call(call.owner, call.name + call.desc, virtual, caller);
            } else if (instruction instanceof FieldInsnNode field) {
                load(field.owner, caller);
            } else if (instruction instanceof LdcInsnNode constant
                    && constant.cst instanceof Type type
                    && type.getSort() == Type.OBJECT) {
                enter(type.getInternalName(), caller);
            } else if (instruction instanceof TypeInsnNode type && type.getOpcode() == Opcodes.NEW) {
                create(type.desc, caller);
            } else if (instruction instanceof InvokeDynamicInsnNode lambda) {
                for (Object argument : lambda.bsmArgs) {
                    if (argument instanceof Handle handle) {
                        if (handle.getTag() == Opcodes.H_NEWINVOKESPECIAL) {
                            create(handle.getOwner(), caller);
                        }
                        call(
                                handle.getOwner(),
                                handle.getName() + handle.getDesc(),
                                handle.getTag() == Opcodes.H_INVOKEVIRTUAL
                                        || handle.getTag() == Opcodes.H_INVOKEINTERFACE,
                                caller);
                    }
                }
            }
        }
    }

    private void call(String owner, String signature, boolean virtual, Reached caller) {
        // Any other object may have been created by code that is not followed, so its declared method counts too.
        boolean onTheFunction = virtual
                && createdByMethod.getOrDefault(signature, List.of()).contains(function)
                && supertypesOfCreated.getOrDefault(function, Set.of()).contains(owner);
        if (!onTheFunction) {
            resolve(owner, signature, caller);
        }
        if (!virtual) {
            return;
        }
        List<VirtualCall> calls = virtualCalls.computeIfAbsent(signature, _ -> new ArrayList<>());
        if (calls.stream()
                .anyMatch(seen ->
                        seen.owner.equals(owner) && (caller.onlyAtClassLoad() || !seen.caller.onlyAtClassLoad()))) {
            return;
        }
        calls.add(new VirtualCall(owner, caller));
        for (String created : List.copyOf(createdByMethod.getOrDefault(signature, List.of()))) {
            if (supertypesOfCreated.getOrDefault(created, Set.of()).contains(owner)) {
                resolve(created, signature, caller);
            }
        }
    }

    private void create(String name, @Nullable Reached creator) {
        if (!followed.test(name) || supertypesOfCreated.containsKey(name)) {
            return;
        }
        Set<String> supertypes = supertypes(name);
        supertypesOfCreated.put(name, supertypes);
        load(name, creator);
        Set<String> callbacks = new HashSet<>();
        Set<String> signatures = new LinkedHashSet<>();
        boolean unknownSupertype = false;
        for (String owner : supertypes) {
            Optional<ClassNode> node = node(owner);
            unknownSupertype |= node.isEmpty();
            node.stream()
                    .flatMap(each -> each.methods.stream())
                    .filter(method -> (method.access & (Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE)) == 0)
                    .filter(method -> !method.name.equals("<init>"))
                    .map(method -> method.name + method.desc)
                    .forEach(signature -> {
                        if (followed.test(owner)) {
                            signatures.add(signature);
                        }
                        // The engine calls all that its base classes declare, though their code is followed too.
                        if (!followed.test(owner)
                                || owner.startsWith("org/apache/hadoop/hive/ql/udf/generic/GenericUD")) {
                            callbacks.add(signature);
                        }
                    });
        }
        for (String signature : signatures) {
            createdByMethod.computeIfAbsent(signature, _ -> new ArrayList<>()).add(name);
            if (unknownSupertype || callbacks.contains(signature)) {
                resolve(name, signature, creator);
            }
            for (VirtualCall call : virtualCalls.getOrDefault(signature, List.of())) {
                if (supertypes.contains(call.owner)) {
                    resolve(name, signature, call.caller);
                }
            }
        }
    }

    private void load(String name, @Nullable Reached user) {
        if (followed.test(name) && loaded.add(name)) {
            for (String owner : supertypes(name)) {
                code(owner)
                        .ifPresent(
                                node -> declared(node, "<clinit>()V").ifPresent(method -> reach(node, method, user)));
            }
        }
    }

    private void resolve(String name, String signature, @Nullable Reached caller) {
        if (!followed.test(name)) {
            return;
        }
        load(name, caller);
        for (String owner : supertypes(name)) {
            Optional<ClassNode> node = code(owner);
            Optional<MethodNode> method = node.flatMap(each -> declared(each, signature));
            if (method.isPresent() && (method.get().access & Opcodes.ACC_ABSTRACT) == 0) {
                reach(node.orElseThrow(), method.get(), caller);
                return;
            }
        }
    }

    private void reach(ClassNode owner, MethodNode method, @Nullable Reached caller) {
        boolean atLoad = method.name.equals("<clinit>") || (caller != null && caller.onlyAtClassLoad());
        Reached known = reached.get(method);
        if (known == null || (known.onlyAtClassLoad() && !atLoad)) {
            Reached next = new Reached(owner, method, caller, atLoad);
            reached.put(method, next);
            pending.add(next);
        }
    }

    private static Optional<MethodNode> declared(ClassNode node, String signature) {
        for (MethodNode method : node.methods) {
            if (signature.length() == method.name.length() + method.desc.length()
                    && signature.startsWith(method.name)
                    && signature.endsWith(method.desc)) {
                return Optional.of(method);
            }
        }
        return Optional.empty();
    }

    /** The class itself, then its superclasses, then their interfaces: the order in which a method is looked up. */
    private Set<String> supertypes(String name) {
        return supertypes.computeIfAbsent(name, this::findSupertypes);
    }

    private Set<String> findSupertypes(String name) {
        Set<String> all = new LinkedHashSet<>();
        String next = name;
        while (next != null && all.add(next)) {
            next = node(next).map(node -> node.superName).orElse(null);
        }
        Deque<String> unvisited = new ArrayDeque<>(all);
        while (!unvisited.isEmpty()) {
            node(unvisited.removeFirst())
                    .ifPresent(node -> node.interfaces.stream().filter(all::add).forEach(unvisited::add));
        }
        return all;
    }

    private Optional<ClassNode> node(String name) {
        return followed.test(name) ? files.withCode(name) : files.outline(name);
    }

    private Optional<ClassNode> code(String name) {
        return followed.test(name) ? files.withCode(name) : Optional.empty();
    }
}
