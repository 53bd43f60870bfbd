package dev.udfkit.runtime;

import java.util.function.Predicate;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector.PrimitiveCategory;
import org.jspecify.annotations.Nullable;

/** Builds readers from other readers. */
final class Readers {
    private Readers() {}

    /** A reader that leaves it to another to say what is NULL. */
    static <T> Reader<T> of(ValueReader nulls, Reader<T> values) {
        return new Reader<T>() {
            @Override
            public boolean isNull(@Nullable Object value) {
                return nulls.isNull(value);
            }

            @Override
            public T read(Object value) {
                return values.read(value);
            }
        };
    }

    static <T> Reader<T> nullWhen(Predicate<Object> isNull, Reader<T> values) {
        ValueReader nulls = new ValueReader() {
            @Override
            public boolean isNull(@Nullable Object value) {
                return value == null || isNull.test(value);
            }
        };
        return of(nulls, values);
    }

    /** Converts a literal once. The host must pass the very object that the inspector holds, or it is read anew. */
    static <T> Reader<T> caching(Reader<T> reader, ConstantObjectInspector inspector) {
        Object literal = inspector.getWritableConstantValue();
        if (literal == null || inspectorOfLiteral(inspector) != inspector || reader.isNull(literal)) {
            return reader;
        }
        return new Reader<T>() {
            private @Nullable T converted;

            @Override
            public boolean isNull(@Nullable Object value) {
                return value != literal && reader.isNull(value);
            }

            @Override
            public T read(Object value) {
                if (value != literal) {
                    return reader.read(value);
                }
                if (converted == null) {
                    converted = reader.read(value);
                }
                return converted;
            }
        };
    }

    /** An inspector of Java objects cannot read its own literal, which is a writable all the same. */
    static ObjectInspector inspectorOfLiteral(ConstantObjectInspector inspector) {
        boolean java = inspector instanceof PrimitiveObjectInspector
                && !((PrimitiveObjectInspector) inspector).preferWritable();
        return java ? Binding.inspectorOf(((PrimitiveObjectInspector) inspector).getTypeInfo()) : inspector;
    }

    static boolean isVoid(ObjectInspector inspector) {
        return inspector instanceof PrimitiveObjectInspector
                && ((PrimitiveObjectInspector) inspector).getPrimitiveCategory() == PrimitiveCategory.VOID;
    }

    /** The reader of a bare NULL. */
    static Reader<Object> ofVoid() {
        return nullWhen(value -> true, value -> {
            throw new IllegalStateException("a NULL has no value");
        });
    }

    /** The reader of a bare NULL that is passed for a primitive. */
    static final class NoNumber implements LongReader {
        @Override
        public boolean isNull(@Nullable Object value) {
            return true;
        }

        @Override
        public long read(Object value) {
            throw new IllegalStateException("a NULL has no value");
        }
    }
}
