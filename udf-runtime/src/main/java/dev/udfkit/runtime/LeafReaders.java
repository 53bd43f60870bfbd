package dev.udfkit.runtime;

import static java.util.Objects.requireNonNull;

import dev.udfkit.annotation.Utf8;
import java.math.BigDecimal;
import org.apache.hadoop.hive.serde2.io.DoubleWritable;
import org.apache.hadoop.hive.serde2.io.HiveDecimalWritable;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector.PrimitiveCategory;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorConverter;
import org.apache.hadoop.io.FloatWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;

/** Reads a primitive type of Hive as the Java form of another, to which it converts. */
final class LeafReaders {
    private LeafReaders() {}

    static Reader<?> of(PrimitiveObjectInspector from, PrimitiveCategory to, String subject) {
        PrimitiveCategory source = from.getPrimitiveCategory();
        if (Conversions.isText(to)) {
            return strings(from);
        }
        if (to == PrimitiveCategory.DECIMAL) {
            return decimals(from);
        }
        if (source == to) {
            return same(from);
        }
        switch (to) {
            case FLOAT:
                DoubleReader floats = PrimitiveReaders.doubles(from, true, subject);
                return Readers.of(floats, value -> (float) floats.read(value));
            case DOUBLE:
                DoubleReader doubles = PrimitiveReaders.doubles(from, false, subject);
                return Readers.of(doubles, doubles::read);
            case DATE:
                return value -> TextParsers.date(Leaves.string(from, value), subject);
            case TIMESTAMP:
                return value -> TextParsers.timestamp(Leaves.string(from, value), subject);
            default:
                return widened(PrimitiveReaders.longs(from), to);
        }
    }

    private static Reader<?> same(PrimitiveObjectInspector from) {
        if (PrimitiveReaders.isStockWritable(from)) {
            switch (from.getPrimitiveCategory()) {
                case INT:
                    return value -> ((IntWritable) value).get();
                case LONG:
                    return value -> ((LongWritable) value).get();
                case FLOAT:
                    return value -> ((FloatWritable) value).get();
                case DOUBLE:
                    return value -> ((DoubleWritable) value).get();
                default:
                    break;
            }
        }
        return value -> requireNonNull(Leaves.read(from, value));
    }

    private static Reader<?> widened(LongReader longs, PrimitiveCategory to) {
        switch (to) {
            case SHORT:
                return value -> (short) longs.read(value);
            case INT:
                return value -> (int) longs.read(value);
            default:
                return longs::read;
        }
    }

    static Reader<String> strings(PrimitiveObjectInspector from) {
        PrimitiveCategory source = from.getPrimitiveCategory();
        if (source == PrimitiveCategory.STRING && PrimitiveReaders.isStockWritable(from)) {
            return value -> Leaves.decode((Text) value);
        }
        if (Conversions.isText(source)) {
            return value -> Leaves.string(from, value);
        }
        // The host's converter, so that a number or a date reads as it does in the host's own functions.
        PrimitiveObjectInspectorConverter.TextConverter converter =
                new PrimitiveObjectInspectorConverter.TextConverter(from);
        Reader<String> converted = value -> Leaves.decode(converter.convert(value));
        return source == PrimitiveCategory.DECIMAL ? Readers.of(decimals(from), converted) : converted;
    }

    /** Shows the host's buffer where it has one. */
    static Reader<Utf8> views(PrimitiveObjectInspector from) {
        if (from.getPrimitiveCategory() != PrimitiveCategory.STRING || !from.preferWritable()) {
            Reader<String> strings = strings(from);
            return Readers.of(strings, value -> Utf8.of(strings.read(value)));
        }
        if (PrimitiveReaders.isStockWritable(from)) {
            return value -> view((Text) value);
        }
        return value -> view((Text) from.getPrimitiveWritableObject(value));
    }

    private static Utf8 view(Text text) {
        return Utf8.wrap(text.getBytes(), 0, text.getLength());
    }

    static Reader<BigDecimal> decimals(PrimitiveObjectInspector from) {
        if (from.getPrimitiveCategory() != PrimitiveCategory.DECIMAL) {
            LongReader longs = PrimitiveReaders.longs(from);
            return value -> BigDecimal.valueOf(longs.read(value));
        }
        int integerDigits = from.precision() - from.scale();
        return Readers.nullWhen(
                value -> !clearlyFits(value, integerDigits) && from.getPrimitiveJavaObject(value) == null,
                value -> requireNonNull(Leaves.decimal(from, value)));
    }

    /** Saves converting most decimals twice. One digit is kept spare, for the carry that rounding may bring. */
    private static boolean clearlyFits(Object value, int integerDigits) {
        if (!(value instanceof HiveDecimalWritable)) {
            return false;
        }
        HiveDecimalWritable decimal = (HiveDecimalWritable) value;
        return decimal.isSet() && decimal.precision() - decimal.scale() < integerDigits;
    }
}
