package dev.udfkit.verifier.link;

import dev.udfkit.verifier.jar.ClassFiles;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * One thing that a method's code names.
 *
 * @param owner a class in internal form, or for {@link Use#TEXT} the string itself
 * @param name the member, or empty
 */
public record Reference(Use use, String owner, String name, String descriptor, boolean onInterface, int line) {
    private static final Set<String> LINKAGE_ERRORS = Set.of(
            "java/lang/LinkageError",
            "java/lang/NoClassDefFoundError",
            "java/lang/IncompatibleClassChangeError",
            "java/lang/NoSuchMethodError",
            "java/lang/NoSuchFieldError");

    public enum Use {
        TYPE,
        CLASS_LITERAL,
        NEW,
        STATIC,
        /** An instance field, or a call that is not dispatched. */
        DIRECT,
        VIRTUAL,
        TEXT
    }

    static Reference toType(String name, int line) {
        return new Reference(Use.TYPE, name, "", "", false, line);
    }

    public boolean isMember() {
        return !name.isEmpty();
    }

    boolean isCall() {
        return descriptor.startsWith("(");
    }

    /** As Java source would name it, such as {@code Text.set(byte[], int, int): void}, with packages. */
    public String describe() {
        String type = ClassFiles.binaryName(owner);
        if (!isMember()) {
            return type;
        }
        if (!isCall()) {
            return type + "." + name + ": " + Type.getType(descriptor).getClassName();
        }
        String parameters = Stream.of(Type.getArgumentTypes(descriptor))
                .map(Type::getClassName)
                .collect(Collectors.joining(", ", "(", ")"));
        return name.equals("<init>")
                ? "new " + type + parameters
                : type + "." + name + parameters + ": "
                        + Type.getReturnType(descriptor).getClassName();
    }

    /** The classes in a field or method descriptor. */
    static List<String> classesIn(String descriptor) {
        Stream<Type> types = descriptor.startsWith("(")
                ? Stream.concat(Stream.of(Type.getArgumentTypes(descriptor)), Stream.of(Type.getReturnType(descriptor)))
                : Stream.of(Type.getType(descriptor));
        return types.map(type -> type.getSort() == Type.ARRAY ? type.getElementType() : type)
                .filter(type -> type.getSort() == Type.OBJECT)
                .map(Type::getInternalName)
                .toList();
    }

    /** What a method names, apart from code that it runs ready for a linkage error: that is a probe, and may fail. */
    static List<Reference> in(MethodNode method) {
        List<TryCatchBlockNode> probes = method.tryCatchBlocks.stream()
                .filter(block -> block.type != null
                        && (LINKAGE_ERRORS.contains(block.type)
                                || (method.name.equals("<clinit>") && block.type.equals("java/lang/Throwable"))))
                .toList();
        List<Reference> references = new ArrayList<>();
        int line = 0;
        int index = 0;
        for (AbstractInsnNode instruction : method.instructions) {
            int at = index++;
            if (instruction instanceof LineNumberNode number) {
                line = number.line;
            } else if (probes.stream()
                    .noneMatch(probe -> method.instructions.indexOf(probe.start) < at
                            && at < method.instructions.indexOf(probe.end))) {
                add(instruction, line, references);
            }
        }
        return references;
    }

    private static void add(AbstractInsnNode instruction, int line, List<Reference> references) {
        int opcode = instruction.getOpcode();
        if (instruction instanceof TypeInsnNode type) {
            addTypes(opcode == Opcodes.NEW ? Use.NEW : Use.TYPE, Type.getObjectType(type.desc), line, references);
        } else if (instruction instanceof MultiANewArrayInsnNode array) {
            addTypes(Use.TYPE, Type.getType(array.desc), line, references);
        } else if (instruction instanceof FieldInsnNode field) {
            Use use = opcode == Opcodes.GETSTATIC || opcode == Opcodes.PUTSTATIC ? Use.STATIC : Use.DIRECT;
            references.add(new Reference(use, field.owner, field.name, field.desc, false, line));
        } else if (instruction instanceof MethodInsnNode call && !call.owner.startsWith("[")) {
            Use use = opcode == Opcodes.INVOKESTATIC
                    ? Use.STATIC
                    : opcode == Opcodes.INVOKESPECIAL ? Use.DIRECT : Use.VIRTUAL;
            references.add(new Reference(use, call.owner, call.name, call.desc, call.itf, line));
        } else if (instruction instanceof LdcInsnNode constant) {
            addConstant(constant.cst, line, references);
        } else if (instruction instanceof InvokeDynamicInsnNode dynamic) {
            addTypes(Use.TYPE, Type.getType(dynamic.desc), line, references);
            addConstant(dynamic.bsm, line, references);
            Stream.of(dynamic.bsmArgs).forEach(argument -> addConstant(argument, line, references));
        }
    }

    private static void addConstant(Object constant, int line, List<Reference> references) {
        if (constant instanceof String text) {
            references.add(new Reference(Use.TEXT, text, "", "", false, line));
        } else if (constant instanceof Type type) {
            addTypes(type.getSort() == Type.OBJECT ? Use.CLASS_LITERAL : Use.TYPE, type, line, references);
        } else if (constant instanceof Handle handle && !handle.getOwner().startsWith("[")) {
            if (handle.getTag() == Opcodes.H_NEWINVOKESPECIAL) {
                addTypes(Use.NEW, Type.getObjectType(handle.getOwner()), line, references);
            }
            Use use = switch (handle.getTag()) {
                case Opcodes.H_GETSTATIC, Opcodes.H_PUTSTATIC, Opcodes.H_INVOKESTATIC -> Use.STATIC;
                case Opcodes.H_INVOKEVIRTUAL, Opcodes.H_INVOKEINTERFACE -> Use.VIRTUAL;
                default -> Use.DIRECT;
            };
            references.add(new Reference(
                    use, handle.getOwner(), handle.getName(), handle.getDesc(), handle.isInterface(), line));
        }
    }

    private static void addTypes(Use use, Type type, int line, List<Reference> references) {
        classesIn(type.getDescriptor()).forEach(name -> references.add(new Reference(use, name, "", "", false, line)));
    }
}
