package dev.udfkit.harness.contract;

import dev.udfkit.harness.call.Subject;
import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.junit.platform.commons.support.ReflectionSupport;

/** Finds the functions of a library. */
public final class FunctionClasses {
    private FunctionClasses() {}

    /** The public, concrete function classes in a package and those below it, by name. */
    public static List<Class<?>> in(String packageName) {
        List<Class<?>> functions = find(packageName, name -> true);
        if (functions.isEmpty()) {
            throw new IllegalArgumentException("the package " + packageName + " holds no public Hive function class");
        }
        return functions;
    }

    /** The other functions in the very package of one, as its own class loader finds them. */
    static List<Class<?>> beside(Class<?> function) {
        String packageName = function.getPackageName();
        int start = packageName.length() + 1;
        Thread thread = Thread.currentThread();
        ClassLoader outer = thread.getContextClassLoader();
        thread.setContextClassLoader(function.getClassLoader());
        try {
            return find(packageName, name -> name.indexOf('.', start) < 0 && !name.equals(function.getName()));
        } finally {
            thread.setContextClassLoader(outer);
        }
    }

    private static List<Class<?>> find(String packageName, Predicate<String> names) {
        return ReflectionSupport.findAllClassesInPackage(packageName, FunctionClasses::isFunction, names).stream()
                .distinct()
                .sorted(Comparator.comparing(Class::getName))
                .toList();
    }

    private static boolean isFunction(Class<?> type) {
        return Subject.kindOf(type).isPresent()
                && Modifier.isPublic(type.getModifiers())
                && !Modifier.isAbstract(type.getModifiers());
    }
}
