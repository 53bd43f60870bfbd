package dev.udfkit.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.Period;
import java.util.function.BiConsumer;
import org.apache.hadoop.hive.common.type.HiveChar;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.common.type.HiveIntervalDayTime;
import org.apache.hadoop.hive.common.type.HiveIntervalYearMonth;
import org.apache.hadoop.hive.common.type.HiveVarchar;
import org.apache.hadoop.hive.serde2.io.ByteWritable;
import org.apache.hadoop.hive.serde2.io.DoubleWritable;
import org.apache.hadoop.hive.serde2.io.HiveCharWritable;
import org.apache.hadoop.hive.serde2.io.HiveDecimalWritable;
import org.apache.hadoop.hive.serde2.io.HiveIntervalDayTimeWritable;
import org.apache.hadoop.hive.serde2.io.HiveIntervalYearMonthWritable;
import org.apache.hadoop.hive.serde2.io.HiveVarcharWritable;
import org.apache.hadoop.hive.serde2.io.ShortWritable;
import org.apache.hadoop.hive.serde2.typeinfo.BaseCharTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.DecimalTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.io.BooleanWritable;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.FloatWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;

/** Writes the natural Java value of each primitive type of Hive. */
final class LeafWriters {
    private LeafWriters() {}

    /** The writer takes what {@link Leaves#read} gives for that type. */
    @SuppressWarnings("unchecked")
    static <T> Writer<T> of(PrimitiveTypeInfo type) {
        return (Writer<T>) forCategory(type);
    }

    private static Writer<?> forCategory(PrimitiveTypeInfo type) {
        switch (type.getPrimitiveCategory()) {
            case VOID:
                return value -> {
                    throw new BadValueException("a result is not null, but its type is that of a bare NULL");
                };
            case BOOLEAN:
                return reusing(new BooleanWritable(), BooleanWritable::set);
            case BYTE:
                return LeafWriters.<ByteWritable, Byte>reusing(new ByteWritable(), ByteWritable::set);
            case SHORT:
                return LeafWriters.<ShortWritable, Short>reusing(new ShortWritable(), ShortWritable::set);
            case INT:
                return reusing(new IntWritable(), IntWritable::set);
            case LONG:
                return reusing(new LongWritable(), LongWritable::set);
            case FLOAT:
                return reusing(new FloatWritable(), FloatWritable::set);
            case DOUBLE:
                return LeafWriters.<DoubleWritable, Double>reusing(new DoubleWritable(), DoubleWritable::set);
            case STRING:
                return string();
            case VARCHAR:
                return (String text) -> new HiveVarcharWritable(new HiveVarchar(text, length(type)));
            case CHAR:
                return (String text) -> new HiveCharWritable(new HiveChar(text, length(type)));
            case BINARY:
                // Fresh and of the exact size: some hosts take the whole backing array, and keep it.
                return (byte[] bytes) -> new BytesWritable(bytes.clone());
            case DECIMAL:
                return decimal((DecimalTypeInfo) type);
            case DATE:
                return Temporals.ofHost().dateWriter();
            case TIMESTAMP:
                return Temporals.ofHost().timestampWriter();
            case INTERVAL_DAY_TIME:
                return (Duration duration) -> new HiveIntervalDayTimeWritable(interval(duration));
            case INTERVAL_YEAR_MONTH:
                return (Period period) -> new HiveIntervalYearMonthWritable(new HiveIntervalYearMonth(months(period)));
            default:
                return Temporals.ofHost().instantWriter(type);
        }
    }

    private static <W, T> Writer<T> reusing(W writable, BiConsumer<W, T> setter) {
        return value -> {
            setter.accept(writable, value);
            return writable;
        };
    }

    private static int length(PrimitiveTypeInfo type) {
        return ((BaseCharTypeInfo) type).getLength();
    }

    private static Writer<String> string() {
        Text result = new Text();
        return text -> encode(text, result);
    }

    static Text encode(String text, Text into) {
        byte[] bytes = text.getBytes(UTF_8);
        into.set(bytes, 0, bytes.length);
        return into;
    }

    private static Writer<BigDecimal> decimal(DecimalTypeInfo type) {
        HiveDecimalWritable result = new HiveDecimalWritable();
        return value -> {
            result.set(HiveDecimal.create(Decimals.fit(value, type)));
            return result;
        };
    }

    /** Hive gives the seconds and the nanoseconds one sign, while Java's nanoseconds are never negative. */
    static HiveIntervalDayTime interval(Duration duration) {
        boolean borrow = duration.isNegative() && duration.getNano() > 0;
        return borrow
                ? new HiveIntervalDayTime(duration.getSeconds() + 1, duration.getNano() - 1_000_000_000)
                : new HiveIntervalDayTime(duration.getSeconds(), duration.getNano());
    }

    static int months(Period period) {
        long months = period.toTotalMonths();
        if (!period.equals(period.withDays(0)) || months != (int) months) {
            throw new BadValueException("a Period has days, or too many years, for an interval_year_month");
        }
        return (int) months;
    }
}
