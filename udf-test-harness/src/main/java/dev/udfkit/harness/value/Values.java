package dev.udfkit.harness.value;

import static java.util.stream.Collectors.joining;

import dev.udfkit.annotation.Utf8;
import dev.udfkit.engine.SqlText;
import dev.udfkit.engine.internals.JdkAccess;
import dev.udfkit.runtime.HiddenField;
import dev.udfkit.runtime.PlainValues;
import dev.udfkit.runtime.Struct;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.jspecify.annotations.Nullable;

/** Brings the ways of writing a value in a test to the plain forms of {@link PlainValues}. */
public final class Values {
    private static final int SHOWN_CHARACTERS = 400;

    static {
        // Hive cannot build even a struct inspector without reflecting into the JDK.
        JdkAccess.open();
    }

    private Values() {}

    /**
     * Makes a record or a plain class a {@link Struct}, an enum or a {@code Utf8} a string, and an array a list, at
     * every depth. A set stays a set, which {@link Comparison} matches with a list in any order.
     */
    public static @Nullable Object plain(@Nullable Object value) {
        if (value instanceof Typed typed) {
            return plain(typed.type(), typed.value());
        }
        if (value instanceof Enum<?> constant) {
            return constant.name();
        }
        if (value instanceof CharSequence || value instanceof Character || value instanceof Utf8) {
            return value.toString();
        }
        if (value == null || value instanceof Number || HiveTypes.isLeaf(value)) {
            return value;
        }
        if (value instanceof Collection<?> elements) {
            return value instanceof Set ? new LinkedHashSet<>(plainList(elements)) : plainList(elements);
        }
        if (value.getClass().isArray()) {
            return plainList(IntStream.range(0, Array.getLength(value))
                    .mapToObj(i -> Array.get(value, i))
                    .toList());
        }
        if (value instanceof Map<?, ?> entries) {
            Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
            entries.forEach((key, element) -> map.put(plain(key), plain(element)));
            return map;
        }
        if (value instanceof Struct struct) {
            return new Struct(struct.names(), plainList(struct.values()));
        }
        List<Field> fields = HiveTypes.fields(value.getClass());
        List<@Nullable Object> values = new ArrayList<>();
        fields.forEach(field -> values.add(
                plain(HiddenField.of(field.getDeclaringClass(), field.getName()).get(value))));
        return new Struct(HiveTypes.names(fields), values);
    }

    /** The value as a column of that type holds it. */
    public static @Nullable Object plain(TypeInfo type, @Nullable Object value) {
        return PlainValues.read(
                TypeInfoUtils.getStandardWritableObjectInspectorFromTypeInfo(type),
                PlainValues.write(type, plain(value)));
    }

    public static List<@Nullable Object> plainList(Collection<?> values) {
        List<@Nullable Object> list = new ArrayList<>(values.size());
        values.forEach(value -> list.add(plain(value)));
        return list;
    }

    /** Whether a plain value, or any value inside it, meets the test. */
    public static boolean anyPart(@Nullable Object value, Predicate<@Nullable Object> test) {
        return test.test(value) || parts(value).stream().anyMatch(part -> anyPart(part, test));
    }

    /** Whether a plain value is NULL, false, zero or an empty list. */
    public static boolean isBlank(@Nullable Object value) {
        return value == null
                || value.equals(false)
                || value.equals(List.of())
                || (value instanceof Number number && number.doubleValue() == 0);
    }

    /** The elements of a list, the keys and values of a map, or the fields of a struct. */
    public static List<?> parts(@Nullable Object value) {
        if (value instanceof Map<?, ?> map) {
            return Stream.concat(map.keySet().stream(), map.values().stream()).toList();
        }
        if (value instanceof Struct struct) {
            return struct.values();
        }
        return value instanceof List<?> list ? list : List.of();
    }

    /** The same shape, with each primitive that is not NULL replaced. */
    public static @Nullable Object mapLeaves(@Nullable Object value, Function<Object, @Nullable Object> change) {
        if (value instanceof Map<?, ?> entries) {
            Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
            entries.forEach((key, element) -> map.put(mapLeaves(key, change), mapLeaves(element, change)));
            return map;
        }
        if (value instanceof List || value instanceof Struct) {
            List<@Nullable Object> parts = new ArrayList<>();
            parts(value).forEach(part -> parts.add(mapLeaves(part, change)));
            return value instanceof Struct struct ? new Struct(struct.names(), parts) : parts;
        }
        return value == null ? null : change.apply(value);
    }

    /** A plain value as a SQL expression, cut short if it is too long for a message. */
    public static String show(@Nullable Object value) {
        String text = sql(value);
        return text.length() <= SHOWN_CHARACTERS ? text : text.substring(0, SHOWN_CHARACTERS) + "...";
    }

    /** A plain value as a SQL expression. The entries of a map are sorted, so that equal maps give equal text. */
    public static String sql(@Nullable Object value) {
        if (value instanceof Struct struct) {
            return IntStream.range(0, struct.names().size())
                    .mapToObj(i -> sql(struct.names().get(i)) + ", "
                            + sql(struct.values().get(i)))
                    .collect(joining(", ", "named_struct(", ")"));
        }
        if (value instanceof Map<?, ?> map) {
            return map.entrySet().stream()
                    .map(entry -> sql(entry.getKey()) + ", " + sql(entry.getValue()))
                    .sorted()
                    .collect(joining(", ", "map(", ")"));
        }
        if (value instanceof Collection<?> elements) {
            return elements.stream().map(Values::sql).collect(joining(", ", "array(", ")"));
        }
        return value instanceof BigDecimal decimal ? decimal.toPlainString() + "BD" : SqlText.literal(value);
    }
}
