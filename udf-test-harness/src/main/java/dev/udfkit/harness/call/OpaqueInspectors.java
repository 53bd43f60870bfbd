package dev.udfkit.harness.call;

import dev.udfkit.harness.value.HiveTypes;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector.Category;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.VoidObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.ListTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.StructTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.jspecify.annotations.Nullable;

/**
 * Inspectors such as a storage handler or another engine brings. They implement only Hive's interfaces, and their
 * objects have no useful class, text or equality.
 */
public final class OpaqueInspectors {
    private static final Map<TypeInfo, ObjectInspector> BY_TYPE = new ConcurrentHashMap<>();
    private static final ThreadLocal<AtomicLong> COMPARISONS = ThreadLocal.withInitial(AtomicLong::new);

    private static final class Opaque {
        final Object content;

        Opaque(Object content) {
            this.content = content;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            COMPARISONS.get().incrementAndGet();
            return this == other;
        }

        @Override
        public int hashCode() {
            COMPARISONS.get().incrementAndGet();
            return System.identityHashCode(this);
        }

        @Override
        public String toString() {
            return "<opaque>";
        }
    }

    private OpaqueInspectors() {}

    /** How often this thread has called {@code equals} or {@code hashCode} on an opaque object. */
    public static long rawComparisons() {
        return COMPARISONS.get().get();
    }

    static ObjectInspector of(TypeInfo type) {
        ObjectInspector known = BY_TYPE.get(type);
        if (known == null) {
            known = create(type);
            BY_TYPE.put(type, known);
        }
        return known;
    }

    /** Wraps a standard writable object, and everything in it. */
    static @Nullable Object hide(TypeInfo type, @Nullable Object value) {
        if (value == null) {
            return value;
        }
        List<TypeInfo> parts = HiveTypes.parts(type);
        if (value instanceof Map<?, ?> entries) {
            Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
            long before = rawComparisons();
            entries.forEach((key, element) -> map.put(hide(parts.get(0), key), hide(parts.get(1), element)));
            COMPARISONS.get().set(before);
            return new Opaque(Collections.unmodifiableMap(map));
        }
        if (value instanceof List<?> elements) {
            return new Opaque(IntStream.range(0, elements.size())
                    .mapToObj(i -> hide(parts.get(type instanceof ListTypeInfo ? 0 : i), elements.get(i)))
                    .toList());
        }
        return new Opaque(value);
    }

    /** The same constant behind its interfaces alone. A struct inspector is a class, so it stays as it is. */
    static ObjectInspector disguise(ConstantObjectInspector constant) {
        return constant instanceof StructObjectInspector
                ? constant
                : proxy(constant, (method, arguments) -> method.invoke(constant, arguments));
    }

    private static ObjectInspector create(TypeInfo type) {
        List<ObjectInspector> parts =
                HiveTypes.parts(type).stream().map(OpaqueInspectors::of).toList();
        ObjectInspector writable = TypeInfoUtils.getStandardWritableObjectInspectorFromTypeInfo(type);
        return switch (type.getCategory()) {
            case PRIMITIVE -> writable instanceof VoidObjectInspector ? writable : revealing(writable);
            case LIST -> revealing(ObjectInspectorFactory.getStandardListObjectInspector(parts.get(0)));
            case MAP -> revealing(ObjectInspectorFactory.getStandardMapObjectInspector(parts.get(0), parts.get(1)));
            case STRUCT ->
                new OpaqueStruct(ObjectInspectorFactory.getStandardStructObjectInspector(
                        ((StructTypeInfo) type).getAllStructFieldNames(), parts));
            case UNION -> writable;
        };
    }

    private static ObjectInspector revealing(ObjectInspector standard) {
        return proxy(standard, (method, arguments) -> {
            if (arguments.length == 0) {
                return method.invoke(standard);
            }
            Object content = reveal(arguments[0]);
            if (method.getName().equals("getMapValueElement")) {
                return lookUp((MapObjectInspector) standard, (Map<?, ?>) content, arguments[1]);
            }
            Object result = method.invoke(
                    standard,
                    Sample.replace(Arrays.asList(arguments), 0, content).toArray());
            return result != null && method.getName().equals("copyObject") ? new Opaque(result) : result;
        });
    }

    /** Engines differ in the form of key that they expect, so any form will do. */
    private static @Nullable Object lookUp(
            MapObjectInspector inspector, @Nullable Map<?, ?> map, @Nullable Object key) {
        PrimitiveObjectInspector keys = (PrimitiveObjectInspector) inspector.getMapKeyObjectInspector();
        Object wanted = key instanceof Opaque opaque ? opaque.content : key;
        for (Map.Entry<?, ?> entry : map == null ? Map.of().entrySet() : map.entrySet()) {
            if (keys.getPrimitiveWritableObject(entry.getKey()).equals(wanted)
                    || keys.getPrimitiveJavaObject(entry.getKey()).equals(wanted)) {
                return entry.getValue();
            }
        }
        return null;
    }

    private static @Nullable Object reveal(@Nullable Object value) {
        return value == null ? null : ((Opaque) value).content;
    }

    private interface Handler {
        @Nullable
        Object handle(Method method, Object[] arguments) throws ReflectiveOperationException;
    }

    @SuppressWarnings("ReferenceEquality") // This is the proxy's own equals.
    private static ObjectInspector proxy(ObjectInspector model, Handler handler) {
        Set<Class<?>> interfaces = new LinkedHashSet<>();
        addInterfaces(model.getClass(), interfaces);
        interfaces.removeIf(
                each -> each.getSimpleName().startsWith("Settable") || !ObjectInspector.class.isAssignableFrom(each));
        return (ObjectInspector) Proxy.newProxyInstance(
                ObjectInspector.class.getClassLoader(),
                interfaces.toArray(Class<?>[]::new),
                (self, method, arguments) -> {
                    try {
                        return switch (method.getName()) {
                            case "equals" -> self == arguments[0];
                            case "hashCode" -> System.identityHashCode(self);
                            default -> handler.handle(method, arguments == null ? new Object[0] : arguments);
                        };
                    } catch (InvocationTargetException e) {
                        throw e.getTargetException();
                    }
                });
    }

    private static void addInterfaces(@Nullable Class<?> type, Set<Class<?>> interfaces) {
        if (type != null) {
            for (Class<?> each : type.getInterfaces()) {
                interfaces.add(each);
                addInterfaces(each, interfaces);
            }
            addInterfaces(type.getSuperclass(), interfaces);
        }
    }

    private static final class OpaqueStruct extends StructObjectInspector {
        private final StructObjectInspector standard;

        OpaqueStruct(StructObjectInspector standard) {
            this.standard = standard;
        }

        @Override
        public List<? extends StructField> getAllStructFieldRefs() {
            return standard.getAllStructFieldRefs();
        }

        @Override
        public StructField getStructFieldRef(String name) {
            return standard.getStructFieldRef(name);
        }

        @Override
        public @Nullable Object getStructFieldData(@Nullable Object data, StructField field) {
            return standard.getStructFieldData(reveal(data), field);
        }

        @Override
        public @Nullable List<Object> getStructFieldsDataAsList(@Nullable Object data) {
            return standard.getStructFieldsDataAsList(reveal(data));
        }

        @Override
        public String getTypeName() {
            return standard.getTypeName();
        }

        @Override
        public Category getCategory() {
            return Category.STRUCT;
        }
    }
}
