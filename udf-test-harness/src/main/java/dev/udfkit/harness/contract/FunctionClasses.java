package dev.udfkit.harness.contract;

import dev.udfkit.harness.call.Subject;
import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.List;
import org.junit.platform.commons.support.ReflectionSupport;

/** Finds the functions of a library. */
public final class FunctionClasses {
    private FunctionClasses() {}

    /** The public, concrete function classes in a package and those below it, by name. */
    public static List<Class<?>> in(String packageName) {
        List<Class<?>> functions =
                ReflectionSupport.findAllClassesInPackage(packageName, FunctionClasses::isFunction, name -> true)
                        .stream()
                        .distinct()
                        .sorted(Comparator.comparing(Class::getName))
                        .toList();
        if (functions.isEmpty()) {
            throw new IllegalArgumentException("the package " + packageName + " holds no public Hive function class");
        }
        return functions;
    }

    private static boolean isFunction(Class<?> type) {
        return Subject.kindOf(type).isPresent()
                && Modifier.isPublic(type.getModifiers())
                && !Modifier.isAbstract(type.getModifiers());
    }
}
