package dev.udfkit.benchmarks.functions;

import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.writableIntObjectInspector;
import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.writableLongObjectInspector;
import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.writableStringObjectInspector;

import java.time.LocalDate;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.DateObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.LongObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.StringObjectInspector;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/**
 * Scalar functions as an expert tunes them: inspectors cast once, primitive getters, one reused result, and no
 * conversions. They trust their argument types, so they are no model for real use.
 */
@SuppressWarnings("NullAway.Init") // Hive calls initialize first.
public final class HandWritten {
    private HandWritten() {}

    public abstract static class Scalar extends GenericUDF {
        @Override
        public String getDisplayString(String[] children) {
            return getStandardDisplayString(getClass().getSimpleName(), children);
        }
    }

    public static final class Weighted extends Scalar {
        private final LongWritable result = new LongWritable();
        private transient LongObjectInspector first;
        private transient LongObjectInspector second;

        @Override
        public ObjectInspector initialize(ObjectInspector[] arguments) {
            first = (LongObjectInspector) arguments[0];
            second = (LongObjectInspector) arguments[1];
            return writableLongObjectInspector;
        }

        @Override
        public @Nullable Object evaluate(DeferredObject[] arguments) throws HiveException {
            Object a = arguments[0].get();
            Object b = arguments[1].get();
            if (a == null || b == null) {
                return null;
            }
            result.set(first.get(a) * 3 + second.get(b));
            return result;
        }
    }

    public static final class YearOf extends Scalar {
        private final IntWritable result = new IntWritable();
        private transient DateObjectInspector date;

        @Override
        public ObjectInspector initialize(ObjectInspector[] arguments) {
            date = (DateObjectInspector) arguments[0];
            return writableIntObjectInspector;
        }

        @Override
        public @Nullable Object evaluate(DeferredObject[] arguments) throws HiveException {
            Object day = arguments[0].get();
            if (day == null) {
                return null;
            }
            result.set(LocalDate.ofEpochDay(date.getPrimitiveWritableObject(day).getDays())
                    .getYear());
            return result;
        }
    }

    public abstract static class TextToText extends Scalar {
        final Text result = new Text();
        transient StringObjectInspector string;

        @Override
        public ObjectInspector initialize(ObjectInspector[] arguments) {
            string = (StringObjectInspector) arguments[0];
            return writableStringObjectInspector;
        }
    }

    public static final class DomainOf extends TextToText {
        @Override
        public @Nullable Object evaluate(DeferredObject[] arguments) throws HiveException {
            String address = string.getPrimitiveJavaObject(arguments[0].get());
            if (address == null) {
                return null;
            }
            result.set(address.substring(address.indexOf('@') + 1));
            return result;
        }
    }

    /** Never decodes the text. */
    public static final class ByteDomainOf extends TextToText {
        @Override
        public @Nullable Object evaluate(DeferredObject[] arguments) throws HiveException {
            Text address = string.getPrimitiveWritableObject(arguments[0].get());
            if (address == null) {
                return null;
            }
            byte[] bytes = address.getBytes();
            int length = address.getLength();
            int at = 0;
            while (at < length && bytes[at] != '@') {
                at++;
            }
            int start = at == length ? 0 : at + 1;
            result.set(bytes, start, length - start);
            return result;
        }
    }

    public static final class ArrayTotal extends Scalar {
        private final LongWritable result = new LongWritable();
        private transient ListObjectInspector list;
        private transient LongObjectInspector element;

        @Override
        public ObjectInspector initialize(ObjectInspector[] arguments) {
            list = (ListObjectInspector) arguments[0];
            element = (LongObjectInspector) list.getListElementObjectInspector();
            return writableLongObjectInspector;
        }

        @Override
        public @Nullable Object evaluate(DeferredObject[] arguments) throws HiveException {
            Object numbers = arguments[0].get();
            if (numbers == null) {
                return null;
            }
            long total = 0;
            for (int i = 0, length = list.getListLength(numbers); i < length; i++) {
                total += element.get(list.getListElement(numbers, i));
            }
            result.set(total);
            return result;
        }
    }

    public static final class TotalLength extends Scalar {
        private final LongWritable result = new LongWritable();
        private transient ListObjectInspector list;
        private transient StringObjectInspector element;

        @Override
        public ObjectInspector initialize(ObjectInspector[] arguments) {
            list = (ListObjectInspector) arguments[0];
            element = (StringObjectInspector) list.getListElementObjectInspector();
            return writableLongObjectInspector;
        }

        @Override
        public @Nullable Object evaluate(DeferredObject[] arguments) throws HiveException {
            Object words = arguments[0].get();
            if (words == null) {
                return null;
            }
            long total = 0;
            for (int i = 0, length = list.getListLength(words); i < length; i++) {
                total += element.getPrimitiveJavaObject(list.getListElement(words, i))
                        .length();
            }
            result.set(total);
            return result;
        }
    }

    public abstract static class OfCounts extends Scalar {
        final LongWritable result = new LongWritable();
        transient MapObjectInspector map;
        transient LongObjectInspector value;

        @Override
        public ObjectInspector initialize(ObjectInspector[] arguments) {
            map = (MapObjectInspector) arguments[0];
            value = (LongObjectInspector) map.getMapValueObjectInspector();
            return writableLongObjectInspector;
        }
    }

    public static final class MapTotal extends OfCounts {
        @Override
        public @Nullable Object evaluate(DeferredObject[] arguments) throws HiveException {
            Object counts = arguments[0].get();
            if (counts == null) {
                return null;
            }
            long total = 0;
            for (Object count : map.getMap(counts).values()) {
                total += value.get(count);
            }
            result.set(total);
            return result;
        }
    }

    /** Never decodes the key. */
    public static final class CountOf extends OfCounts {
        @Override
        public @Nullable Object evaluate(DeferredObject[] arguments) throws HiveException {
            Object count = map.getMapValueElement(arguments[0].get(), arguments[1].get());
            if (count == null) {
                return null;
            }
            result.set(value.get(count));
            return result;
        }
    }

    public static final class Area extends Scalar {
        private final LongWritable result = new LongWritable();
        private transient StructObjectInspector struct;
        private transient StructField width;
        private transient StructField height;
        private transient LongObjectInspector side;

        @Override
        public ObjectInspector initialize(ObjectInspector[] arguments) {
            struct = (StructObjectInspector) arguments[0];
            width = struct.getStructFieldRef("width");
            height = struct.getStructFieldRef("height");
            side = (LongObjectInspector) width.getFieldObjectInspector();
            return writableLongObjectInspector;
        }

        @Override
        public @Nullable Object evaluate(DeferredObject[] arguments) throws HiveException {
            Object size = arguments[0].get();
            if (size == null) {
                return null;
            }
            result.set(side.get(struct.getStructFieldData(size, width))
                    * side.get(struct.getStructFieldData(size, height)));
            return result;
        }
    }
}
