package dev.udfkit.runtime;

import static java.util.Objects.requireNonNull;

import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.serde2.io.ByteWritable;
import org.apache.hadoop.hive.serde2.io.DoubleWritable;
import org.apache.hadoop.hive.serde2.io.ShortWritable;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector.PrimitiveCategory;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.BooleanObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.ByteObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.DoubleObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.FloatObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.IntObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.LongObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.ShortObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.io.BooleanWritable;
import org.apache.hadoop.io.FloatWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.jspecify.annotations.Nullable;

/**
 * Reads booleans and numbers. Hive's own writable inspectors only unwrap their objects, so they are passed by: a call
 * through the inspector, shared by every function in the JVM, is one that the JIT could not inline.
 */
final class PrimitiveReaders {
    private PrimitiveReaders() {}

    /** The reader for a Java primitive inside an array or a struct, or null for a char or any other type. */
    static @Nullable ValueReader of(SqlType type, ObjectInspector from, String subject) {
        if (!type.isRequired()) {
            return null;
        }
        PrimitiveObjectInspector inspector = (PrimitiveObjectInspector) from;
        switch (((PrimitiveTypeInfo) type.typeInfo()).getPrimitiveCategory()) {
            case STRING:
                return null;
            case BOOLEAN:
                return booleans(inspector);
            case FLOAT:
                return doubles(inspector, true, subject);
            case DOUBLE:
                return doubles(inspector, false, subject);
            default:
                return longs(inspector);
        }
    }

    /** A whole number inside an array or a struct. The commonest objects need no reader. */
    static long requiredLong(@Nullable LongReader reader, @Nullable Object value, String subject) {
        if (value instanceof LongWritable) {
            return ((LongWritable) value).get();
        }
        if (value instanceof IntWritable) {
            return ((IntWritable) value).get();
        }
        return requireNonNull(reader).read(SqlType.required(reader, value, subject));
    }

    static double requiredDouble(@Nullable DoubleReader reader, @Nullable Object value, String subject) {
        if (value instanceof DoubleWritable) {
            return ((DoubleWritable) value).get();
        }
        if (value instanceof FloatWritable) {
            return ((FloatWritable) value).get();
        }
        return requireNonNull(reader).read(SqlType.required(reader, value, subject));
    }

    static BooleanReader booleans(PrimitiveObjectInspector inspector) {
        if (inspector.getPrimitiveCategory() == PrimitiveCategory.VOID) {
            return new BooleanReader() {
                @Override
                public boolean isNull(@Nullable Object value) {
                    return true;
                }

                @Override
                public boolean read(Object value) {
                    throw new IllegalStateException("a NULL has no value");
                }
            };
        }
        return isStockWritable(inspector)
                ? value -> ((BooleanWritable) value).get()
                : ((BooleanObjectInspector) inspector)::get;
    }

    static LongReader longs(PrimitiveObjectInspector inspector) {
        boolean writable = isStockWritable(inspector);
        boolean java = isStockJava(inspector);
        switch (inspector.getPrimitiveCategory()) {
            case BYTE:
                return writable ? value -> ((ByteWritable) value).get() : ((ByteObjectInspector) inspector)::get;
            case SHORT:
                return writable ? value -> ((ShortWritable) value).get() : ((ShortObjectInspector) inspector)::get;
            case INT:
                if (java) {
                    return value -> (Integer) value;
                }
                return writable ? value -> ((IntWritable) value).get() : ((IntObjectInspector) inspector)::get;
            case LONG:
                if (java) {
                    return value -> (Long) value;
                }
                return writable ? value -> ((LongWritable) value).get() : ((LongObjectInspector) inspector)::get;
            default:
                return new Readers.NoNumber();
        }
    }

    /** With {@code asFloat}, a number is rounded straight to a float, since rounding twice can differ. */
    static DoubleReader doubles(PrimitiveObjectInspector inspector, boolean asFloat, String subject) {
        boolean writable = isStockWritable(inspector);
        switch (inspector.getPrimitiveCategory()) {
            case FLOAT:
                return writable ? value -> ((FloatWritable) value).get() : ((FloatObjectInspector) inspector)::get;
            case DOUBLE:
                if (isStockJava(inspector)) {
                    return value -> (Double) value;
                }
                return writable ? value -> ((DoubleWritable) value).get() : ((DoubleObjectInspector) inspector)::get;
            case DECIMAL:
                return withNullsOf(LeafReaders.decimals(inspector), value -> {
                    HiveDecimal decimal = (HiveDecimal) inspector.getPrimitiveJavaObject(value);
                    return asFloat ? decimal.floatValue() : decimal.doubleValue();
                });
            case STRING:
            case VARCHAR:
            case CHAR:
                return value -> TextParsers.number(Leaves.string(inspector, value), subject);
            default:
                LongReader longs = longs(inspector);
                return withNullsOf(longs, value -> asFloat ? (float) longs.read(value) : (double) longs.read(value));
        }
    }

    private static DoubleReader withNullsOf(ValueReader nulls, DoubleReader values) {
        return new DoubleReader() {
            @Override
            public boolean isNull(@Nullable Object value) {
                return nulls.isNull(value);
            }

            @Override
            public double read(Object value) {
                return values.read(value);
            }
        };
    }

    static boolean isStockWritable(PrimitiveObjectInspector inspector) {
        return inspector
                == PrimitiveObjectInspectorFactory.getPrimitiveWritableObjectInspector(inspector.getTypeInfo());
    }

    static boolean isStockJava(PrimitiveObjectInspector inspector) {
        return inspector == PrimitiveObjectInspectorFactory.getPrimitiveJavaObjectInspector(inspector.getTypeInfo());
    }
}
