package dev.udfkit.harness.value;

import static org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory.voidTypeInfo;

import dev.udfkit.annotation.Utf8;
import dev.udfkit.engine.SqlText;
import dev.udfkit.engine.files.Schemas;
import dev.udfkit.runtime.Struct;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Period;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.hive.serde2.typeinfo.DecimalTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.ListTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.MapTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.StructTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.apache.hadoop.hive.serde2.typeinfo.UnionTypeInfo;
import org.jspecify.annotations.Nullable;

/** The Hive type of a Java type or value. What nothing determines, such as a lone null, has the type {@code void}. */
public final class HiveTypes {
    private static final int MAX_PRECISION = 38;

    private static final Map<Class<?>, String> LEAVES = Map.ofEntries(
            Map.entry(Boolean.class, "boolean"),
            Map.entry(Byte.class, "tinyint"),
            Map.entry(Short.class, "smallint"),
            Map.entry(Integer.class, "int"),
            Map.entry(Long.class, "bigint"),
            Map.entry(Float.class, "float"),
            Map.entry(Double.class, "double"),
            Map.entry(String.class, "string"),
            Map.entry(Character.class, "string"),
            Map.entry(Utf8.class, "string"),
            Map.entry(byte[].class, "binary"),
            Map.entry(BigDecimal.class, "decimal(38,18)"),
            Map.entry(LocalDate.class, "date"),
            Map.entry(LocalDateTime.class, "timestamp"),
            Map.entry(Instant.class, "timestamp with local time zone('UTC')"),
            Map.entry(Duration.class, "interval_day_time"),
            Map.entry(Period.class, "interval_year_month"));

    private HiveTypes() {}

    /** Reads a type as SQL spells it, in any case and with any spacing. */
    public static TypeInfo parse(String type) {
        String inUtc = type.strip()
                .toLowerCase(Locale.ROOT)
                .replaceAll("local time zone(\\s*\\(\\s*'[^']*'\\s*\\))?", "local time zone('UTC')");
        return Schemas.type(inUtc).orElseThrow(() -> new IllegalArgumentException("'" + type + "' is not a Hive type"));
    }

    /** A {@code BigDecimal} is {@code decimal(38,18)}; a record or a plain class is a struct. */
    public static TypeInfo of(Type javaType) {
        return of(javaType, new HashSet<>());
    }

    private static TypeInfo of(Type javaType, Set<Class<?>> enclosing) {
        if (javaType instanceof WildcardType wildcard) {
            return of(wildcard.getUpperBounds()[0], enclosing);
        }
        if (javaType instanceof GenericArrayType array) {
            return TypeInfoFactory.getListTypeInfo(of(array.getGenericComponentType(), enclosing));
        }
        if (javaType instanceof ParameterizedType generic && generic.getRawType() instanceof Class<?> raw) {
            Type[] arguments = generic.getActualTypeArguments();
            if (Collection.class.isAssignableFrom(raw)) {
                return TypeInfoFactory.getListTypeInfo(of(arguments[0], enclosing));
            }
            if (Map.class.isAssignableFrom(raw) && arguments.length == 2) {
                return TypeInfoFactory.getMapTypeInfo(of(arguments[0], enclosing), of(arguments[1], enclosing));
            }
        }
        if (!(javaType instanceof Class<?> type)) {
            throw noHiveType(javaType);
        }
        String leaf = type.isEnum()
                ? "string"
                : LEAVES.get(java.lang.invoke.MethodType.methodType(type).wrap().returnType());
        if (leaf != null) {
            return TypeInfoFactory.getPrimitiveTypeInfo(leaf);
        }
        if (type.isArray()) {
            return TypeInfoFactory.getListTypeInfo(of(type.getComponentType(), enclosing));
        }
        if (!enclosing.add(type)) {
            throw new IllegalArgumentException(type.getName() + " contains itself, which no Hive type can");
        }
        List<Field> fields = fields(type);
        TypeInfo struct = TypeInfoFactory.getStructTypeInfo(
                names(fields),
                fields.stream()
                        .map(field -> of(field.getGenericType(), enclosing))
                        .toList());
        enclosing.remove(type);
        return struct;
    }

    /** The type of a value. A decimal has its own precision and scale, as a literal does. */
    public static TypeInfo ofValue(@Nullable Object value) {
        if (value == null) {
            return voidTypeInfo;
        }
        if (value instanceof Typed typed) {
            return typed.type();
        }
        if (value instanceof BigDecimal decimal) {
            return decimal(decimal.precision() - decimal.scale(), decimal.scale());
        }
        if (value instanceof Fields fields) {
            return ofValue(new Struct(
                    IntStream.rangeClosed(1, fields.size())
                            .mapToObj(i -> "col" + i)
                            .toList(),
                    fields));
        }
        if (value instanceof Collection<?> elements) {
            return TypeInfoFactory.getListTypeInfo(ofValues(elements));
        }
        if (value instanceof Map<?, ?> map) {
            return TypeInfoFactory.getMapTypeInfo(ofValues(map.keySet()), ofValues(map.values()));
        }
        if (value instanceof Struct struct) {
            return TypeInfoFactory.getStructTypeInfo(
                    List.copyOf(struct.names()),
                    struct.values().stream().map(HiveTypes::ofValue).toList());
        }
        if (value instanceof Object[] elements && value.getClass() == Object[].class) {
            return ofValue(Arrays.asList(elements));
        }
        return of(value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass());
    }

    /** The narrowest type that holds all the values, as those of one column. */
    public static TypeInfo ofValues(Collection<?> values) {
        TypeInfo type = voidTypeInfo;
        for (Object value : values) {
            type = common(type, ofValue(value));
        }
        return type;
    }

    private static TypeInfo common(TypeInfo a, TypeInfo b) {
        if (a.equals(b) || b.equals(voidTypeInfo)) {
            return a;
        }
        if (a.equals(voidTypeInfo)) {
            return b;
        }
        if (a instanceof DecimalTypeInfo x && b instanceof DecimalTypeInfo y) {
            return decimal(
                    Math.max(x.precision() - x.scale(), y.precision() - y.scale()), Math.max(x.scale(), y.scale()));
        }
        List<String> widening = List.of("tinyint", "smallint", "int", "bigint", "float", "double");
        if (widening.contains(a.getTypeName()) && widening.contains(b.getTypeName())) {
            return widening.indexOf(a.getTypeName()) > widening.indexOf(b.getTypeName()) ? a : b;
        }
        List<TypeInfo> left = parts(a);
        List<TypeInfo> right = parts(b);
        if (left.isEmpty() || a.getCategory() != b.getCategory() || left.size() != right.size()) {
            throw new IllegalArgumentException("one column or collection cannot hold both " + a + " and " + b);
        }
        return withParts(
                a,
                IntStream.range(0, left.size())
                        .mapToObj(i -> common(left.get(i), right.get(i)))
                        .toList());
    }

    private static TypeInfo decimal(int integerDigits, int scale) {
        int fraction = Math.max(scale, 0);
        int precision = Math.max(Math.max(integerDigits, 0) + fraction, 1);
        if (precision > MAX_PRECISION) {
            throw new IllegalArgumentException("a decimal holds " + MAX_PRECISION + " digits, not " + precision);
        }
        return TypeInfoFactory.getDecimalTypeInfo(precision, fraction);
    }

    /** The types directly inside a type: none for a primitive. */
    public static List<TypeInfo> parts(TypeInfo type) {
        return switch (type.getCategory()) {
            case PRIMITIVE -> List.of();
            case LIST -> List.of(((ListTypeInfo) type).getListElementTypeInfo());
            case MAP -> List.of(((MapTypeInfo) type).getMapKeyTypeInfo(), ((MapTypeInfo) type).getMapValueTypeInfo());
            case STRUCT -> ((StructTypeInfo) type).getAllStructFieldTypeInfos();
            case UNION -> ((UnionTypeInfo) type).getAllUnionObjectTypeInfos();
        };
    }

    private static TypeInfo withParts(TypeInfo type, List<TypeInfo> parts) {
        return switch (type.getCategory()) {
            case PRIMITIVE -> type;
            case LIST -> TypeInfoFactory.getListTypeInfo(parts.get(0));
            case MAP -> TypeInfoFactory.getMapTypeInfo(parts.get(0), parts.get(1));
            case STRUCT -> TypeInfoFactory.getStructTypeInfo(((StructTypeInfo) type).getAllStructFieldNames(), parts);
            case UNION -> TypeInfoFactory.getUnionTypeInfo(parts);
        };
    }

    /** The same shape, with each primitive type replaced. */
    public static TypeInfo mapLeaves(TypeInfo type, Function<PrimitiveTypeInfo, TypeInfo> change) {
        return type instanceof PrimitiveTypeInfo leaf
                ? change.apply(leaf)
                : withParts(
                        type,
                        parts(type).stream()
                                .map(part -> mapLeaves(part, change))
                                .toList());
    }

    /** The primitive types at the bottom of a type. */
    public static Stream<PrimitiveTypeInfo> leaves(TypeInfo type) {
        return type instanceof PrimitiveTypeInfo leaf
                ? Stream.of(leaf)
                : parts(type).stream().flatMap(HiveTypes::leaves);
    }

    /** The fields that make a record or a plain class a struct, those of its superclasses first. */
    static List<Field> fields(Class<?> type) {
        List<Field> fields = new ArrayList<>();
        for (Class<?> owner = type; owner != null && owner.getClassLoader() != null; owner = owner.getSuperclass()) {
            fields.addAll(
                    0,
                    Arrays.stream(owner.getDeclaredFields())
                            .filter(field -> (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0)
                            .filter(field -> !field.isSynthetic())
                            .toList());
        }
        if (fields.isEmpty()
                || type.getName().startsWith("org.apache.hadoop.")
                || type.getName().startsWith("java.")) {
            throw noHiveType(type);
        }
        return fields;
    }

    static List<String> names(List<Field> fields) {
        return fields.stream().map(field -> SqlText.snakeCase(field.getName())).toList();
    }

    private static IllegalArgumentException noHiveType(Type type) {
        return new IllegalArgumentException(type.getTypeName()
                + " has no Hive type. Use a box, String, byte[], BigDecimal, LocalDate, LocalDateTime, Instant,"
                + " Duration, Period, an enum or a record, or a List or Map of those.");
    }

    static boolean isLeaf(Object value) {
        return LEAVES.containsKey(value.getClass());
    }
}
