package dev.udfkit.runtime;

import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hive.serde2.io.ByteWritable;
import org.apache.hadoop.hive.serde2.io.DoubleWritable;
import org.apache.hadoop.hive.serde2.io.ShortWritable;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.io.BooleanWritable;
import org.apache.hadoop.io.FloatWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** The fields of a struct that is being written. Primitives and strings go straight into reused writables. */
public final class Fields {
    final @Nullable Object[] values;
    private final Object[] reused;
    private final List<Writer<Object>> writers = new ArrayList<>();

    Fields(List<SqlType> types) {
        values = new Object[types.size()];
        reused = new Object[types.size()];
        for (int i = 0; i < reused.length; i++) {
            SqlType type = types.get(i);
            writers.add(type.writer());
            if (type.isRequired() || type == SqlTypes.STRING) {
                reused[i] = newWritable((PrimitiveTypeInfo) type.typeInfo());
                values[i] = reused[i];
            }
        }
    }

    private static Object newWritable(PrimitiveTypeInfo type) {
        switch (type.getPrimitiveCategory()) {
            case BOOLEAN:
                return new BooleanWritable();
            case BYTE:
                return new ByteWritable();
            case SHORT:
                return new ShortWritable();
            case INT:
                return new IntWritable();
            case LONG:
                return new LongWritable();
            case FLOAT:
                return new FloatWritable();
            case DOUBLE:
                return new DoubleWritable();
            default:
                return new Text();
        }
    }

    /** The writable that always holds a field of a Java primitive, for generated code to keep and set. */
    public Object writable(int field) {
        return reused[field];
    }

    public void setString(int field, @Nullable String value) {
        Text text = value == null ? null : LeafWriters.encode(value, (Text) reused[field]);
        // Storing a reference costs a barrier of the garbage collector, and it is nearly always the same one.
        if (values[field] != text) {
            values[field] = text;
        }
    }

    public void set(int field, @Nullable Object value) {
        values[field] = writers.get(field).writeOrNull(value);
    }

    void setAll(@Nullable Object[] fields) {
        for (int i = 0; i < fields.length; i++) {
            set(i, fields[i]);
        }
    }
}
