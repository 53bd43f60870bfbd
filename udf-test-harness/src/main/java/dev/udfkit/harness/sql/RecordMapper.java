package dev.udfkit.harness.sql;

import dev.udfkit.runtime.Struct;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns a plain value into the Java type that a test asks for. */
public final class RecordMapper {
    private RecordMapper() {}

    /**
     * Fields match by name, ignoring case and underscores.
     *
     * @param place what the value is, for a message
     * @throws IllegalArgumentException if the type cannot hold the value
     */
    public static @Nullable Object map(@Nullable Object value, Type type, String place) {
        Class<?> raw = type instanceof ParameterizedType generic
                ? (Class<?>) generic.getRawType()
                : type instanceof Class<?> plain ? plain : Object.class;
        if (value == null) {
            if (raw.isPrimitive()) {
                throw new IllegalArgumentException(place + " is NULL, which " + raw + " cannot hold");
            }
            return null;
        }
        Class<?> boxed = MethodType.methodType(raw).wrap().returnType();
        Object mapped = convert(value, type, boxed, place);
        if (!boxed.isInstance(mapped)) {
            throw new IllegalArgumentException(
                    place + " is the " + value.getClass().getSimpleName() + " " + value + ", which "
                            + raw.getSimpleName() + " cannot hold");
        }
        return mapped;
    }

    private static Object convert(Object value, Type type, Class<?> boxed, String place) {
        if (value instanceof Struct struct && boxed.isRecord()) {
            return construct(struct, boxed);
        }
        if (value instanceof Collection<?> elements) {
            Collection<@Nullable Object> mapped = boxed == Set.class ? new LinkedHashSet<>() : new ArrayList<>();
            elements.forEach(element -> mapped.add(map(element, argument(type, 0), "an element of " + place)));
            return mapped;
        }
        if (value instanceof Map<?, ?> entries) {
            Map<@Nullable Object, @Nullable Object> mapped = new LinkedHashMap<>();
            entries.forEach((key, element) -> mapped.put(
                    map(key, argument(type, 0), "a key of " + place),
                    map(element, argument(type, 1), "a value of " + place)));
            return mapped;
        }
        if (boxed.isEnum()) {
            return Arrays.<Object>stream(boxed.getEnumConstants())
                    .filter(constant -> ((Enum<?>) constant).name().equals(value))
                    .findFirst()
                    .orElse(value);
        }
        return value instanceof Number number && !boxed.isInstance(value) ? number(number, boxed) : value;
    }

    /** A number that does not fit comes back as it is. */
    private static Object number(Number number, Class<?> boxed) {
        try {
            return switch (boxed.getSimpleName()) {
                case "Double" -> number.doubleValue();
                case "Float" -> number.floatValue();
                case "BigDecimal" -> new BigDecimal(number.toString());
                case "Long" -> new BigDecimal(number.toString()).longValueExact();
                case "Integer" -> new BigDecimal(number.toString()).intValueExact();
                case "Short" -> new BigDecimal(number.toString()).shortValueExact();
                case "Byte" -> new BigDecimal(number.toString()).byteValueExact();
                default -> number;
            };
        } catch (ArithmeticException | NumberFormatException e) {
            return number;
        }
    }

    private static Type argument(Type type, int index) {
        return type instanceof ParameterizedType generic && index < generic.getActualTypeArguments().length
                ? generic.getActualTypeArguments()[index]
                : Object.class;
    }

    private static Object construct(Struct struct, Class<?> record) {
        RecordComponent[] fields = record.getRecordComponents();
        @Nullable Object[] arguments = new Object[fields.length];
        for (int i = 0; i < fields.length; i++) {
            String name = fields[i].getName();
            arguments[i] = map(struct.get(name), fields[i].getGenericType(), record.getSimpleName() + "." + name);
        }
        try {
            Constructor<?> constructor = record.getDeclaredConstructor(
                    Arrays.stream(fields).map(RecordComponent::getType).toArray(Class<?>[]::new));
            constructor.setAccessible(true);
            return constructor.newInstance(arguments);
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(
                    record.getSimpleName() + " does not take " + struct,
                    e instanceof InvocationTargetException ? e.getCause() : e);
        }
    }
}
