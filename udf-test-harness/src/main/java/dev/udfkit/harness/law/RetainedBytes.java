package dev.udfkit.harness.law;

import dev.udfkit.harness.value.Values;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** A lower bound on the memory that a buffer holds. */
final class RetainedBytes {
    private static final int OBJECT = 16;

    private RetainedBytes() {}

    static long atLeast(Object root) throws IllegalAccessException {
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        List<@Nullable Object> pending = new ArrayList<>(List.of(root));
        long bytes = 0;
        while (!pending.isEmpty()) {
            Object next = pending.removeLast();
            // Whatever belongs to the evaluator is shared by all its groups.
            if (next == null
                    || next instanceof ObjectInspector
                    || next instanceof GenericUDAFEvaluator
                    || !seen.add(next)) {
                continue;
            }
            bytes += OBJECT;
            if (next instanceof CharSequence text) {
                bytes += text.length();
            } else if (next instanceof Collection<?> elements) {
                pending.addAll(elements);
            } else if (next instanceof Map<?, ?> map) {
                pending.addAll(Values.parts(map));
            } else if (next instanceof Object[] elements) {
                pending.addAll(Arrays.asList(elements));
            } else if (next.getClass().isArray()) {
                bytes += Array.getLength(next) * (next instanceof long[] || next instanceof double[] ? 8L : 1L);
            } else {
                addFields(next, pending);
            }
        }
        return bytes;
    }

    private static void addFields(Object object, List<@Nullable Object> pending) throws IllegalAccessException {
        for (Class<?> type = object.getClass();
                type != null && !type.getModule().isNamed();
                type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers())
                        && !field.getType().isPrimitive()
                        && field.trySetAccessible()) {
                    pending.add(field.get(object));
                }
            }
        }
    }
}
