package dev.udfkit.runtime;

import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector.PrimitiveCategory;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** Turns a Java key into the object that finds it in the host's own hash map. */
@FunctionalInterface
interface HostKeys {
    /** Valid until the next call. Null if no one object is sure to find it. */
    @Nullable
    Object of(Object key);

    /** The inspector is of that very SQL type. */
    static HostKeys forType(SqlType type, PrimitiveObjectInspector inspector) {
        PrimitiveCategory category = inspector.getPrimitiveCategory();
        boolean plain = category == PrimitiveCategory.STRING
                || category == PrimitiveCategory.INT
                || category == PrimitiveCategory.LONG;
        if (!plain || type instanceof Utf8Type) {
            return key -> null;
        }
        if (!PrimitiveReaders.isStockWritable(inspector)) {
            return PrimitiveReaders.isStockJava(inspector) ? key -> key : key -> null;
        }
        switch (category) {
            case INT:
                return key -> key instanceof Integer ? new IntWritable((Integer) key) : null;
            case LONG:
                return key -> key instanceof Long ? new LongWritable((Long) key) : null;
            default:
                return new Texts();
        }
    }

    /** Encodes and hashes a literal only once. */
    final class Texts implements HostKeys {
        private final HashedText encoded = new HashedText();
        private @Nullable Object last;

        @Override
        public @Nullable Object of(Object key) {
            if (key != last) {
                if (!(key instanceof String) || !hasOneEncoding((String) key)) {
                    return null;
                }
                encoded.become((String) key);
                last = key;
            }
            return encoded;
        }

        /** A lone surrogate has none, and U+FFFD stands for any bytes that are not UTF-8. */
        private static boolean hasOneEncoding(String text) {
            for (int i = 0; i < text.length(); i++) {
                if (text.charAt(i) >= Character.MIN_SURROGATE) {
                    return false;
                }
            }
            return true;
        }

        private static final class HashedText extends Text {
            private int hash;

            void become(String text) {
                LeafWriters.encode(text, this);
                hash = super.hashCode();
            }

            @Override
            public int hashCode() {
                return hash;
            }
        }
    }
}
