package dev.udfkit.engine.internals;

import java.io.InputStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.security.ProtectionDomain;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;
import org.apache.hadoop.hive.conf.HiveConf;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Changes a class of Hive or Hadoop before it loads, for the few places that have no setting or field to change. A class
 * that the application has already loaded is left as it is.
 */
final class Redirects {
    private static final Method DEFINE = Reach.method(
            ClassLoader.class, "defineClass", String.class, byte[].class, int.class, int.class, ProtectionDomain.class);

    private static final Method LOADING_LOCK = Reach.method(ClassLoader.class, "getClassLoadingLock", String.class);

    private Redirects() {}

    /** Makes a method call the static method of the same name in {@code target}, with its receiver as an Object. */
    static void method(String className, String methodName, Class<?> target) {
        methods(className, (name, descriptor) -> name.equals(methodName), target);
    }

    /** The same for each method whose name and descriptor pass a test. */
    static void methods(String className, BiPredicate<String, String> chosen, Class<?> target) {
        define(className, writer -> new ClassVisitor(Opcodes.ASM9, writer) {
            private boolean found;

            @Override
            public void visitEnd() {
                if (!found) {
                    throw new IllegalStateException(
                            className + " lacks the method that " + target.getName() + " replaces.");
                }
            }

            @Override
            public @Nullable MethodVisitor visitMethod(
                    int access, String name, String descriptor, String signature, String[] exceptions) {
                MethodVisitor method = super.visitMethod(access, name, descriptor, signature, exceptions);
                if (!chosen.test(name, descriptor)) {
                    return method;
                }
                found = true;
                String called = (access & Opcodes.ACC_STATIC) == 0
                        ? "(Ljava/lang/Object;" + descriptor.substring(1)
                        : descriptor;
                int slots = 0;
                for (Type parameter : Type.getArgumentTypes(called)) {
                    method.visitVarInsn(parameter.getOpcode(Opcodes.ILOAD), slots);
                    slots += parameter.getSize();
                }
                method.visitMethodInsn(Opcodes.INVOKESTATIC, Type.getInternalName(target), name, called, false);
                method.visitInsn(Type.getReturnType(called).getOpcode(Opcodes.IRETURN));
                method.visitMaxs(slots + 2, slots);
                return null;
            }
        });
    }

    /** Makes a class call the static method in {@code target} wherever it calls a method of that name. */
    static void calls(String className, String methodName, Class<?> target) {
        editMethods(className, method -> new MethodVisitor(Opcodes.ASM9, method) {
            @Override
            public void visitMethodInsn(int opcode, String owner, String called, String takes, boolean isInterface) {
                if (called.equals(methodName)) {
                    super.visitMethodInsn(
                            Opcodes.INVOKESTATIC,
                            Type.getInternalName(target),
                            called,
                            opcode == Opcodes.INVOKESTATIC ? takes : "(L" + owner + ";" + takes.substring(1),
                            false);
                } else {
                    super.visitMethodInsn(opcode, owner, called, takes, isInterface);
                }
            }
        });
    }

    /** Makes a class use {@code target} wherever it constructs or calls a class whose name starts so. */
    static void type(String className, String replaced, Class<?> target) {
        String prefix = replaced.replace('.', '/');
        UnaryOperator<String> type = name -> name.startsWith(prefix) ? Type.getInternalName(target) : name;
        editMethods(className, method -> new MethodVisitor(Opcodes.ASM9, method) {
            @Override
            public void visitTypeInsn(int opcode, String operand) {
                super.visitTypeInsn(opcode, type.apply(operand));
            }

            @Override
            public void visitMethodInsn(int opcode, String owner, String called, String takes, boolean isInterface) {
                String renamed = takes.replaceAll(prefix + "[^;]*", Type.getInternalName(target));
                super.visitMethodInsn(opcode, type.apply(owner), called, renamed, isInterface);
            }
        });
    }

    private static void editMethods(String className, UnaryOperator<MethodVisitor> edit) {
        define(className, writer -> new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public MethodVisitor visitMethod(
                    int access, String name, String descriptor, String signature, String[] exceptions) {
                return edit.apply(super.visitMethod(access, name, descriptor, signature, exceptions));
            }
        });
    }

    private static void define(String className, UnaryOperator<ClassVisitor> change) {
        ClassLoader loader = HiveConf.class.getClassLoader();
        Reach.attempt(() -> {
            try (InputStream original = loader.getResourceAsStream(className.replace('.', '/') + ".class")) {
                ClassReader reader = new ClassReader(original);
                ClassWriter writer = new ClassWriter(reader, 0);
                reader.accept(change.apply(writer), 0);
                byte[] bytes = writer.toByteArray();
                // Another thread that is loading the original would fail if this one came between.
                synchronized (LOADING_LOCK.invoke(loader, className)) {
                    return DEFINE.invoke(
                            loader, className, bytes, 0, bytes.length, HiveConf.class.getProtectionDomain());
                }
            } catch (InvocationTargetException e) {
                // Already loaded. Asking findLoadedClass first would load the original from a class-data archive.
                if (e.getCause() != null && e.getCause().getClass() == LinkageError.class) {
                    return loader;
                }
                throw e;
            }
        });
    }
}
