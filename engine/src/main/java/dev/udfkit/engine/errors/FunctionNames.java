package dev.udfkit.engine.errors;

import dev.udfkit.engine.internals.Registries;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.FunctionInfo;
import org.apache.hadoop.hive.ql.exec.FunctionRegistry;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedExpressions;
import org.apache.hadoop.hive.ql.parse.SemanticException;

/** Finds the SQL name of the function that a class belongs to. */
final class FunctionNames {
    private FunctionNames() {}

    /** Of several names, one that the statement calls; with none, the name of the class. */
    static String of(List<Class<?>> classes, Source source) throws SemanticException {
        for (Class<?> part : classes) {
            List<String> names = new ArrayList<>();
            for (String name : FunctionRegistry.getFunctionNames()) {
                // Looking up a permanent function loads it, so only those that the session has loaded count.
                FunctionInfo function = name.contains(".")
                        ? Registries.sessionFunctions().get(name)
                        : FunctionRegistry.getFunctionInfo(name);
                if (function != null
                        && function.getFunctionClass() != null
                        && belongs(part, function.getFunctionClass())) {
                    names.add(name);
                }
            }
            if (!names.isEmpty()) {
                return names.stream()
                        .filter(name -> source.findCall(name).isPresent())
                        .findFirst()
                        .orElse(names.get(0));
            }
        }
        return classes.getLast().getName();
    }

    private static boolean belongs(Class<?> part, Class<?> function) {
        VectorizedExpressions vectorized = function.getAnnotation(VectorizedExpressions.class);
        return part == function
                || part.getName().startsWith(function.getName() + "$")
                || (vectorized != null && Arrays.asList(vectorized.value()).contains(part));
    }
}
