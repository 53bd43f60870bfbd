package dev.udfkit.harness.bytecode;

import java.lang.reflect.Field;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/** Finds changes to static state that tasks in one JVM would make at the same time. */
public final class StaticWrites {
    private static final Pattern MUTATOR = Pattern.compile(
            "(set|add|put|remove|append|insert|delete|compute|update|write|offer|poll|replace|retain|mutate).*"
                    + "|clear|merge|sort|push|pop|reset|digest|doFinal|init|format|parse|applyPattern|find|matches|(en|de)code");
    private static final Pattern UNSAFE_TO_SHARE = Pattern.compile(String.join(
            "|",
            "java\\.util\\.(Array(List|Deque)|Linked\\w+|\\w*HashMap|HashSet|Tree(Map|Set)|PriorityQueue|BitSet|Calendar|Date)",
            "java\\.util\\.(regex\\.Matcher|zip\\.\\w+)",
            "java\\.text\\.\\w*Format",
            "java\\.lang\\.String(Builder|Buffer)",
            "java\\.io\\.ByteArrayOutputStream",
            "java\\.nio\\.(\\w+Buffer|charset\\.Charset(En|De)coder)",
            "java\\.security\\.MessageDigest",
            "javax\\.crypto\\.(Cipher|Mac)",
            "org\\.apache\\.hadoop\\..*(Writable(V2)?|\\.Text)"));
    private static final Pattern LOCKS = Pattern.compile("java/util/concurrent/locks/.*\\.lock");

    /** Keeps the origin of a value through local variables and casts. */
    private static final class Origins extends SourceInterpreter {
        Origins() {
            super(Opcodes.ASM9);
        }

        @Override
        public SourceValue copyOperation(AbstractInsnNode instruction, SourceValue value) {
            return value;
        }

        @Override
        public SourceValue unaryOperation(AbstractInsnNode instruction, SourceValue value) {
            return instruction.getOpcode() == Opcodes.CHECKCAST ? value : super.unaryOperation(instruction, value);
        }
    }

    private final OwnCode code;

    public StaticWrites(OwnCode code) {
        this.code = code;
    }

    public Optional<Suspect> first() {
        return code.methods().stream()
                .filter(method -> !method.onlyAtClassLoad())
                .filter(method -> method.sites()
                        .anyMatch(site -> staticField(site.instruction()).isPresent()))
                .flatMap(method -> in(method).stream())
                .findFirst();
    }

    private Optional<Suspect> in(Reached method) {
        Frame<SourceValue>[] frames;
        try {
            frames = new Analyzer<>(new Origins()).analyze(method.owner().name, method.method());
        } catch (AnalyzerException e) {
            throw new IllegalStateException("cannot follow " + method.path(), e);
        }
        boolean guarded = isGuarded(method);
        List<Site> sites = method.sites().toList();
        for (int i = 0; i < sites.size(); i++) {
            Site site = sites.get(i);
            Optional<FieldInsnNode> assigned =
                    staticField(site.instruction()).filter(field -> field.getOpcode() == Opcodes.PUTSTATIC);
            if (assigned.isPresent() && !isHarmlessAssignment(site, assigned.get(), guarded)) {
                return Optional.of(site.suspect("assigns the static field " + assigned.get().name));
            }
            int depth = depthOfChangedObject(site.instruction());
            if (depth >= 0 && frames[i] != null && !guarded) {
                Optional<FieldInsnNode> changed =
                        frames[i].getStack(frames[i].getStackSize() - 1 - depth).insns.stream()
                                .flatMap(origin -> staticField(origin).stream())
                                .filter(field ->
                                        !(site.instruction() instanceof MethodInsnNode) || holdsUnsafeObject(field))
                                .findFirst();
                if (changed.isPresent() && !fillsALazyTable(site, changed.get())) {
                    return Optional.of(site.suspect("changes the object in the static field " + changed.get().name));
                }
            }
        }
        return Optional.empty();
    }

    /** How far down the stack the object is that an instruction changes, or -1 if it changes none. */
    private static int depthOfChangedObject(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        if (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE) {
            return 2;
        }
        if (instruction instanceof MethodInsnNode call
                && opcode != Opcodes.INVOKESTATIC
                && MUTATOR.matcher(call.name).matches()) {
            return Type.getArgumentCount(call.desc);
        }
        return opcode == Opcodes.PUTFIELD ? 1 : -1;
    }

    private static boolean isGuarded(Reached method) {
        int staticLock = Opcodes.ACC_SYNCHRONIZED | Opcodes.ACC_STATIC;
        return (method.method().access & staticLock) == staticLock
                || method.sites()
                        .anyMatch(site -> site.instruction().getOpcode() == Opcodes.MONITORENTER || site.calls(LOCKS))
                || (method.caller() != null && isGuarded(method.caller()));
    }

    /** Every thread would store the same thing: a flag, or something built once from no argument. */
    private static boolean isHarmlessAssignment(Site site, FieldInsnNode field, boolean guarded) {
        boolean flag =
                field.desc.equals("Z") && site.instruction().getPrevious().getOpcode() == Opcodes.ICONST_1;
        boolean count = guarded && field.desc.length() == 1;
        return flag || count || fillsALazyTable(site, field);
    }

    private static boolean fillsALazyTable(Site site, FieldInsnNode field) {
        Set<Integer> read = new HashSet<>();
        for (Site earlier : site.before().toList()) {
            if (earlier.instruction() instanceof VarInsnNode variable) {
                if (variable.getOpcode() >= Opcodes.ISTORE) {
                    read.remove(variable.var);
                } else {
                    read.add(variable.var);
                }
            } else if (earlier.instruction() instanceof JumpInsnNode test
                    && (test.getOpcode() == Opcodes.IFNONNULL || test.getOpcode() == Opcodes.IFNULL)
                    && earlier.before()
                            .limit(8)
                            .anyMatch(each -> each.instruction() instanceof FieldInsnNode tested
                                    && tested.name.equals(field.name))) {
                boolean inside = test.getOpcode() == Opcodes.IFNULL
                        || site.after().anyMatch(each -> each.instruction().equals(test.label));
                return inside && read.isEmpty();
            }
        }
        return false;
    }

    private Optional<FieldInsnNode> staticField(AbstractInsnNode instruction) {
        boolean isStatic = instruction.getOpcode() == Opcodes.GETSTATIC || instruction.getOpcode() == Opcodes.PUTSTATIC;
        // Names with a dollar belong to compilers and coverage tools.
        return isStatic
                        && instruction instanceof FieldInsnNode field
                        && code.owns(field.owner)
                        && !field.name.contains("$")
                ? Optional.of(field)
                : Optional.empty();
    }

    /** Judges the object that the field holds now, since a {@code Map} may well be a concurrent one. */
    private boolean holdsUnsafeObject(FieldInsnNode reference) {
        try {
            for (Class<?> owner = Class.forName(reference.owner.replace('/', '.'), false, code.loader());
                    owner != null;
                    owner = owner.getSuperclass()) {
                for (Field field : owner.getDeclaredFields()) {
                    if (field.getName().equals(reference.name) && field.trySetAccessible()) {
                        Object value = field.get(null);
                        return isUnsafe(value == null ? field.getType() : value.getClass());
                    }
                }
            }
            return false;
        } catch (ReflectiveOperationException | LinkageError e) {
            return false;
        }
    }

    private static boolean isUnsafe(@Nullable Class<?> type) {
        return type != null && (UNSAFE_TO_SHARE.matcher(type.getName()).matches() || isUnsafe(type.getSuperclass()));
    }
}
