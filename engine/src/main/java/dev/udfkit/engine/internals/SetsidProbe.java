package dev.udfkit.engine.internals;

import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import org.apache.hadoop.util.Progressable;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Hadoop's Shell class starts a child process as it loads, to learn whether setsid exists. */
final class SetsidProbe {
    private SetsidProbe() {}

    /** Defines the class with the answer "no", unless the application has loaded it already. */
    static void disable() {
        Reach.attempt(() -> {
            Class<?> neighbour = Progressable.class;
            Method findLoaded = Reach.method(ClassLoader.class, "findLoadedClass", String.class);
            if (findLoaded.invoke(neighbour.getClassLoader(), "org.apache.hadoop.util.Shell") != null) {
                return neighbour;
            }
            try (InputStream original = neighbour.getResourceAsStream("Shell.class")) {
                return MethodHandles.privateLookupIn(neighbour, MethodHandles.lookup())
                        .defineClass(withoutProbe(new ClassReader(original)));
            }
        });
    }

    private static byte[] withoutProbe(ClassReader reader) {
        ClassWriter writer = new ClassWriter(reader, 0);
        reader.accept(
                new ClassVisitor(Opcodes.ASM9, writer) {
                    @Override
                    public @Nullable MethodVisitor visitMethod(
                            int access, String name, String descriptor, String signature, String[] exceptions) {
                        MethodVisitor method = super.visitMethod(access, name, descriptor, signature, exceptions);
                        if (!name.equals("isSetsidSupported")) {
                            return method;
                        }
                        method.visitInsn(Opcodes.ICONST_0);
                        method.visitInsn(Opcodes.IRETURN);
                        method.visitMaxs(1, 0);
                        return null;
                    }
                },
                0);
        return writer.toByteArray();
    }
}
