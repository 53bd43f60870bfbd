package dev.udfkit.runtime;

import dev.udfkit.annotation.Utf8;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.jspecify.annotations.Nullable;

/** Brings the many ways of writing a value in Java to the plain forms of {@link PlainValues}. */
final class LooseValues {
    private LooseValues() {}

    static Object leaf(PrimitiveTypeInfo type, Object value) {
        switch (type.getPrimitiveCategory()) {
            case BYTE:
                return exact(value).byteValueExact();
            case SHORT:
                return exact(value).shortValueExact();
            case INT:
                return value instanceof Integer ? value : exact(value).intValueExact();
            case LONG:
                return value instanceof Long ? value : exact(value).longValueExact();
            case FLOAT:
                return ((Number) value).floatValue();
            case DOUBLE:
                return ((Number) value).doubleValue();
            case DECIMAL:
                return exact(value);
            case STRING:
            case VARCHAR:
            case CHAR:
                return text(value);
            case DATE:
                return value instanceof String ? TextParsers.date((String) value, "the value") : value;
            case TIMESTAMP:
                return value instanceof String ? TextParsers.timestamp((String) value, "the value") : value;
            default:
                return value;
        }
    }

    private static BigDecimal exact(Object number) {
        return number instanceof BigDecimal ? (BigDecimal) number : new BigDecimal(((Number) number).toString());
    }

    private static Object text(Object value) {
        if (value instanceof Enum) {
            return ((Enum<?>) value).name();
        }
        boolean isText = value instanceof CharSequence || value instanceof Character || value instanceof Utf8;
        return isText ? value.toString() : value;
    }

    static List<?> elements(Object value) {
        List<@Nullable Object> elements = new ArrayList<>();
        if (value.getClass().isArray()) {
            for (int i = 0; i < Array.getLength(value); i++) {
                elements.add(Array.get(value, i));
            }
        } else {
            ((Iterable<?>) value).forEach(elements::add);
        }
        return elements;
    }

    /** The values of the named fields, in that order. */
    static List<?> fields(List<String> names, Object value) {
        if (value instanceof List || value instanceof Object[]) {
            return new Struct(names, elements(value)).values();
        }
        Struct struct = value instanceof Struct ? (Struct) value : asStruct(value);
        List<@Nullable Object> fields = new ArrayList<>();
        for (String name : names) {
            fields.add(struct.get(name));
        }
        return fields;
    }

    private static Struct asStruct(Object value) {
        List<String> names = new ArrayList<>();
        List<@Nullable Object> values = new ArrayList<>();
        if (value instanceof Map) {
            ((Map<?, ?>) value).forEach((name, field) -> {
                names.add(String.valueOf(name));
                values.add(field);
            });
            return new Struct(names, values);
        }
        for (Class<?> type = value.getClass(); type.getClassLoader() != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                    names.add(field.getName());
                    values.add(HiddenField.of(type, field.getName()).get(value));
                }
            }
        }
        return new Struct(names, values);
    }
}
