package dev.udfkit.engine.internals;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.List;

/** Does what JVM flags would, so that users pass none. */
public final class JdkAccess {
    /** Hive's plan serialiser and string interning reflect into these. */
    private static final List<String> PACKAGES = List.of(
            "java.io",
            "java.lang",
            "java.lang.reflect",
            "java.net",
            "java.nio",
            "java.math",
            "java.text",
            "java.time",
            "java.util",
            "java.util.concurrent",
            "java.util.concurrent.atomic",
            "java.util.regex");

    private static boolean opened;

    private JdkAccess() {}

    /** Call before Hive serialises or plans anything. */
    public static synchronized void open() {
        if (!opened) {
            opened = Reach.attempt(JdkAccess::grant);
        }
    }

    private static boolean grant() throws Throwable {
        Class<MethodHandles.Lookup> type = MethodHandles.Lookup.class;
        int trustedModes = -1;
        MethodHandles.Lookup trusted = type.cast(
                Reach.partialConstructor(type, type.getDeclaredConstructor(Class.class, Class.class, int.class))
                        .newInstance(Object.class, null, trustedModes));
        MethodHandle open = trusted.findVirtual(
                Module.class, "implAddOpensToAllUnnamed", MethodType.methodType(void.class, String.class));
        for (String name : PACKAGES) {
            open.invokeExact(Object.class.getModule(), name);
        }
        // The JDK warns when Kryo uses Unsafe, and when a compression codec loads its native library.
        trusted.findStaticSetter(Reach.type("sun.misc.Unsafe"), "memoryAccessWarned", boolean.class)
                .invoke(true);
        trusted.findStatic(Module.class, "implAddEnableNativeAccessToAllUnnamed", MethodType.methodType(void.class))
                .invoke();
        return true;
    }
}
