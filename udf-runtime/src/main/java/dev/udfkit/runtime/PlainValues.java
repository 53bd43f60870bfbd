package dev.udfkit.runtime;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StandardUnionObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.UnionObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.ListTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.MapTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.StructTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.UnionTypeInfo;
import org.jspecify.annotations.Nullable;

/**
 * Any Hive value as plain Java, and back, for tools that learn types only as they run.
 *
 * <p>The plain forms are boxes, String (a char has no padding), byte[], BigDecimal (no trailing zeros), LocalDate,
 * LocalDateTime, Instant, Duration, Period, List, LinkedHashMap and {@link Struct}. A union is a Struct of {@code tag}
 * and {@code value}.
 */
public final class PlainValues {
    private static final List<String> UNION_FIELDS = Collections.unmodifiableList(Arrays.asList("tag", "value"));

    private PlainValues() {}

    /** A deep copy, which shares nothing that Hive may reuse. */
    public static @Nullable Object read(ObjectInspector inspector, @Nullable Object value) {
        if (value == null) {
            return null;
        }
        switch (inspector.getCategory()) {
            case PRIMITIVE:
                return Leaves.read((PrimitiveObjectInspector) inspector, value);
            case LIST:
                return readList((ListObjectInspector) inspector, value);
            case MAP:
                return readMap((MapObjectInspector) inspector, value);
            case STRUCT:
                return readStruct((StructObjectInspector) inspector, value);
            default:
                return readUnion((UnionObjectInspector) inspector, value);
        }
    }

    private static @Nullable Object readList(ListObjectInspector inspector, Object value) {
        int length = inspector.getListLength(value);
        if (length < 0) {
            return null;
        }
        List<@Nullable Object> list = new ArrayList<>(length);
        for (int i = 0; i < length; i++) {
            list.add(read(inspector.getListElementObjectInspector(), inspector.getListElement(value, i)));
        }
        return list;
    }

    private static @Nullable Object readMap(MapObjectInspector inspector, Object value) {
        Map<?, ?> entries = inspector.getMap(value);
        if (entries == null) {
            return null;
        }
        Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
        for (Map.Entry<?, ?> entry : entries.entrySet()) {
            map.put(
                    read(inspector.getMapKeyObjectInspector(), entry.getKey()),
                    read(inspector.getMapValueObjectInspector(), entry.getValue()));
        }
        return map;
    }

    private static Struct readStruct(StructObjectInspector inspector, Object value) {
        List<String> names = new ArrayList<>();
        List<@Nullable Object> values = new ArrayList<>();
        for (StructField field : inspector.getAllStructFieldRefs()) {
            names.add(field.getFieldName());
            values.add(read(field.getFieldObjectInspector(), inspector.getStructFieldData(value, field)));
        }
        return new Struct(names, values);
    }

    private static Struct readUnion(UnionObjectInspector inspector, Object value) {
        int tag = inspector.getTag(value);
        Object field = read(inspector.getObjectInspectors().get(tag), inspector.getField(value));
        return new Struct(UNION_FIELDS, Arrays.asList(tag, field));
    }

    /**
     * A new object for the standard writable inspector of a type.
     *
     * <p>Besides the plain forms it takes any number that the type can hold; an enum or a Utf8 for a string; text for
     * a date or a timestamp; any Iterable or array for an array; and for a struct a List or an array by position, or a
     * Map, a record or a plain class by name.
     *
     * @throws IllegalArgumentException if the value does not suit the type
     */
    public static @Nullable Object write(TypeInfo type, @Nullable Object value) {
        if (value == null) {
            return null;
        }
        try {
            switch (type.getCategory()) {
                case PRIMITIVE:
                    PrimitiveTypeInfo leaf = (PrimitiveTypeInfo) type;
                    return LeafWriters.of(leaf).write(LooseValues.leaf(leaf, value));
                case LIST:
                    return writeList((ListTypeInfo) type, LooseValues.elements(value));
                case MAP:
                    return writeMap((MapTypeInfo) type, (Map<?, ?>) value);
                case STRUCT:
                    return writeStruct((StructTypeInfo) type, value);
                default:
                    return writeUnion((UnionTypeInfo) type, value);
            }
        } catch (ClassCastException | ArithmeticException e) {
            throw new IllegalArgumentException(
                    "this " + value.getClass().getSimpleName() + " does not fit the type " + type, e);
        }
    }

    private static Object writeList(ListTypeInfo type, List<?> elements) {
        List<@Nullable Object> list = new ArrayList<>(elements.size());
        for (Object element : elements) {
            list.add(write(type.getListElementTypeInfo(), element));
        }
        return list;
    }

    private static Object writeMap(MapTypeInfo type, Map<?, ?> entries) {
        Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
        for (Map.Entry<?, ?> entry : entries.entrySet()) {
            map.put(
                    write(type.getMapKeyTypeInfo(), entry.getKey()),
                    write(type.getMapValueTypeInfo(), entry.getValue()));
        }
        return map;
    }

    private static Object writeStruct(StructTypeInfo type, Object value) {
        List<?> fields = LooseValues.fields(StructTypes.names(type), value);
        List<@Nullable Object> struct = new ArrayList<>(fields.size());
        for (int i = 0; i < fields.size(); i++) {
            struct.add(write(StructTypes.types(type).get(i), fields.get(i)));
        }
        return struct;
    }

    private static Object writeUnion(UnionTypeInfo type, Object value) {
        List<?> fields = LooseValues.fields(UNION_FIELDS, value);
        byte tag = ((Number) fields.get(0)).byteValue();
        Object field = write(type.getAllUnionObjectTypeInfos().get(tag), fields.get(1));
        return new StandardUnionObjectInspector.StandardUnion(tag, field);
    }
}
