package dev.udfkit.verifier.jar;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/** Reads class files and answers small questions about them. */
public final class ClassFiles {
    private static final int MAJOR_VERSION_OFFSET = 6;
    private static final int MAJOR_VERSION_OF_JAVA_0 = 44;
    private static final List<String> MAIN_METHODS = List.of("evaluate", "process", "getEvaluator", "iterate");

    private ClassFiles() {}

    /** Null for bytes that no JVM would accept as the named class. */
    public static @Nullable ClassNode parse(String name, byte @Nullable [] bytes, boolean withCode) {
        if (bytes == null) {
            return null;
        }
        try {
            // ASM refuses a version that it has not heard of, and such a class is just what must be reported.
            ByteBuffer copy = ByteBuffer.wrap(bytes.clone());
            short major = copy.getShort(MAJOR_VERSION_OFFSET);
            copy.putShort(MAJOR_VERSION_OFFSET, (short) Math.min(major, Opcodes.V25));
            ClassNode node = new ClassNode();
            new ClassReader(copy.array()).accept(node, withCode ? ClassReader.SKIP_FRAMES : ClassReader.SKIP_CODE);
            node.version = major;
            return node.name.equals(name) ? node : null;
        } catch (RuntimeException malformed) {
            return null;
        }
    }

    /** The oldest Java that loads it. */
    public static int javaLevel(ClassNode type) {
        return type.version - MAJOR_VERSION_OF_JAVA_0;
    }

    public static boolean is(int access, int flags) {
        return (access & flags) != 0;
    }

    public static boolean isConcrete(ClassNode type) {
        return !is(type.access, Opcodes.ACC_ABSTRACT | Opcodes.ACC_INTERFACE);
    }

    public static String binaryName(String internalName) {
        return internalName.replace('/', '.');
    }

    public static String internalName(String binaryName) {
        return binaryName.replace('.', '/');
    }

    public static List<String> directSupertypes(ClassNode type) {
        return Stream.concat(Stream.ofNullable(type.superName), type.interfaces.stream())
                .toList();
    }

    public static @Nullable MethodNode method(ClassNode type, String name, String descriptor) {
        for (MethodNode method : type.methods) {
            if (method.name.equals(name) && method.desc.equals(descriptor)) {
                return method;
            }
        }
        return null;
    }

    /** Looks by simple name, since shading may have moved the annotation. */
    public static @Nullable AnnotationNode annotation(ClassNode type, String simpleName) {
        return Stream.of(type.visibleAnnotations, type.invisibleAnnotations)
                .filter(Objects::nonNull)
                .flatMap(List::stream)
                .filter(annotation -> annotation.desc.endsWith("/" + simpleName + ";"))
                .findFirst()
                .orElse(null);
    }

    public static @Nullable Object value(@Nullable AnnotationNode annotation, String name) {
        if (annotation != null && annotation.values != null) {
            for (int i = 0; i < annotation.values.size(); i += 2) {
                if (annotation.values.get(i).equals(name)) {
                    return annotation.values.get(i + 1);
                }
            }
        }
        return null;
    }

    /** A source file and line as a stack trace gives them; a line below 1 is unknown. */
    public static String location(ClassNode type, int line) {
        return type.sourceFile == null ? "" : type.sourceFile + (line > 0 ? ":" + line : "");
    }

    /** Where to look when a fault has no line of its own: the method that does the function's work. */
    public static String location(ClassNode type) {
        return location(
                type,
                Stream.concat(
                                type.methods.stream().filter(method -> MAIN_METHODS.contains(method.name)),
                                type.methods.stream())
                        .mapToInt(ClassFiles::firstLine)
                        .filter(line -> line > 0)
                        .findFirst()
                        .orElse(0));
    }

    public static int firstLine(MethodNode method) {
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof LineNumberNode number) {
                return number.line;
            }
        }
        return 0;
    }
}
