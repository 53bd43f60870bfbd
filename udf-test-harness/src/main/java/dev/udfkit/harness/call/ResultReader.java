package dev.udfkit.harness.call;

import dev.udfkit.runtime.PlainValues;
import java.util.Collection;
import java.util.List;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.serde2.SerDeException;
import org.apache.hadoop.hive.serde2.io.HiveDecimalWritable;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StandardListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StandardStructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.VoidObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.DecimalTypeInfo;
import org.jspecify.annotations.Nullable;

/** Reads a result as the operators after a function do: through the declared inspector, down to each leaf. */
public final class ResultReader {
    private Outcome.@Nullable LostDecimal lostDecimal;

    private final boolean partial;

    private ResultReader(boolean partial) {
        this.partial = partial;
    }

    public static Outcome read(ObjectInspector inspector, @Nullable Object result) {
        return read(inspector, result, false);
    }

    static Outcome read(ObjectInspector inspector, @Nullable Object result, boolean partial) {
        ResultReader reader = new ResultReader(partial);
        try {
            reader.walk(inspector, result);
            Object plain = PlainValues.read(inspector, result);
            if (reader.lostDecimal == null) {
                Shuffle.check(inspector, result);
            }
            return new Outcome(plain, null, result, reader.lostDecimal);
        } catch (RuntimeException | SerDeException | AssertionError e) {
            String kind = result == null ? "null" : "a " + result.getClass().getTypeName();
            return Outcome.failed(new UnreadableResult(
                    (partial ? "the partial" : "the result") + " is " + kind + ", which the declared "
                            + inspector.getTypeName() + " inspector cannot read",
                    partial,
                    e));
        }
    }

    private void walk(ObjectInspector inspector, @Nullable Object value) {
        if (value == null) {
            return;
        }
        if (inspector instanceof PrimitiveObjectInspector leaf) {
            walkLeaf(leaf, value);
        } else if (inspector instanceof ListObjectInspector list) {
            if (list.getClass() == StandardListObjectInspector.class
                    && !(value instanceof Collection || value instanceof Object[])) {
                throw new ClassCastException("a " + value.getClass().getTypeName() + " is not a list");
            }
            for (int i = 0; i < list.getListLength(value); i++) {
                walk(list.getListElementObjectInspector(), list.getListElement(value, i));
            }
        } else if (inspector instanceof MapObjectInspector map && map.getMap(value) != null) {
            map.getMap(value).forEach((key, element) -> {
                walk(map.getMapKeyObjectInspector(), key);
                walk(map.getMapValueObjectInspector(), element);
            });
        } else if (inspector instanceof StructObjectInspector struct) {
            walkStruct(struct, value);
        }
    }

    private void walkStruct(StructObjectInspector struct, Object value) {
        int width = struct.getAllStructFieldRefs().size();
        if (struct.getClass() == StandardStructObjectInspector.class) {
            // This inspector forgives both faults in one of its two ways of reading, and not in the other.
            int found =
                    value instanceof Object[] array ? array.length : value instanceof List<?> list ? list.size() : -1;
            // A partial only ever meets the shuffle, which reads missing fields as NULL.
            if (found != width && !(partial && found >= 0 && found < width)) {
                throw new ClassCastException(
                        found < 0 ? "a bare value is not a struct" : found + " values for " + width + " fields");
            }
        }
        for (StructField field : struct.getAllStructFieldRefs()) {
            walk(field.getFieldObjectInspector(), struct.getStructFieldData(value, field));
        }
    }

    private void walkLeaf(PrimitiveObjectInspector inspector, Object value) {
        if (inspector instanceof VoidObjectInspector) {
            return;
        }
        Object java = inspector.getJavaPrimitiveClass().cast(inspector.getPrimitiveJavaObject(value));
        Object asWritable = inspector.getPrimitiveWritableObject(value);
        if (asWritable != null && !inspector.getPrimitiveWritableClass().isInstance(asWritable)) {
            throw new ClassCastException("a " + asWritable.getClass().getName() + " is not a "
                    + inspector.getPrimitiveWritableClass().getName());
        }
        HiveDecimal returned = value instanceof HiveDecimalWritable writable && writable.isSet()
                ? writable.getHiveDecimal()
                : value instanceof HiveDecimal decimal ? decimal : null;
        if (returned != null && !returned.equals(java) && inspector.getTypeInfo() instanceof DecimalTypeInfo type) {
            lostDecimal = new Outcome.LostDecimal(
                    returned.bigDecimalValue(), java == null ? null : ((HiveDecimal) java).bigDecimalValue(), type);
        }
    }
}
