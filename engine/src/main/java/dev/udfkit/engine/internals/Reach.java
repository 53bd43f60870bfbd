package dev.udfkit.engine.internals;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;

/** Reflection that fails with the name of the member when a library has moved it. */
final class Reach {
    private Reach() {}

    @FunctionalInterface
    interface Action<T> {
        T run() throws Throwable;
    }

    static Field field(Class<?> owner, String name) {
        return attempt(() -> {
            Field field = owner.getDeclaredField(name);
            field.setAccessible(true);
            return field;
        });
    }

    static Method method(Class<?> owner, String name, Class<?>... parameters) {
        return attempt(() -> {
            Method method = owner.getDeclaredMethod(name, parameters);
            method.setAccessible(true);
            return method;
        });
    }

    static Class<?> type(String name) {
        return attempt(() -> Class.forName(name, false, Reach.class.getClassLoader()));
    }

    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    static <T> T get(Field field, @Nullable Object target) {
        return (T) attempt(() -> field.get(target));
    }

    static void set(Field field, @Nullable Object target, @Nullable Object value) {
        attempt(() -> {
            field.set(target, value);
            return field;
        });
    }

    /** A constructor that makes a {@code type} but runs only the given constructor, of one of its superclasses. */
    static Constructor<?> partialConstructor(Class<?> type, Constructor<?> runs) {
        return attempt(() -> {
            Class<?> factory = Class.forName("sun.reflect.ReflectionFactory");
            return (Constructor<?>) factory.getMethod("newConstructorForSerialization", Class.class, Constructor.class)
                    .invoke(factory.getMethod("getReflectionFactory").invoke(null), type, runs);
        });
    }

    static <T> T attempt(Action<T> action) {
        try {
            return action.run();
        } catch (InvocationTargetException e) {
            throw new IllegalStateException(e.getCause());
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable e) {
            throw new IllegalStateException("udfkit needs hive-exec 4.1.0 and Hadoop 3.4 on the class path: " + e, e);
        }
    }
}
