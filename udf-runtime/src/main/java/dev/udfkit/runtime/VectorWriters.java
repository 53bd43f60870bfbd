package dev.udfkit.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.udfkit.annotation.Utf8;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Period;
import java.time.temporal.ChronoField;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DecimalColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.IntervalDayTimeColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.TimestampColumnVector;
import org.apache.hadoop.hive.serde2.io.HiveDecimalWritable;
import org.apache.hadoop.hive.serde2.typeinfo.DecimalTypeInfo;
import org.jspecify.annotations.Nullable;

/** Writes objects into a column. */
@ForHive(min = "3.1")
final class VectorWriters {
    private VectorWriters() {}

    /** @param stored an argument whose bytes stay as they are while the batch lasts, if there is one */
    static ResultColumn<?> of(SqlType type, ColumnVector vector, @Nullable BytesColumnVector stored) {
        if (type instanceof MappedType) {
            ResultColumn<String> names = strings((BytesColumnVector) vector);
            return (row, value) -> names.set(row, (String) ((MappedType) type).toBase(value));
        }
        if (type instanceof Utf8Type) {
            return views(buffered(vector), stored);
        }
        switch (((LeafType) type).category()) {
            case STRING:
                return strings((BytesColumnVector) vector);
            case BINARY:
                BytesColumnVector binaries = buffered(vector);
                return (int row, byte[] bytes) -> binaries.setVal(row, bytes, 0, bytes.length);
            case DECIMAL:
                return decimals((DecimalTypeInfo) type.typeInfo(), (DecimalColumnVector) vector);
            case DATE:
                long[] days = ((LongColumnVector) vector).vector;
                return (int row, LocalDate date) -> days[row] = Temporals.epochDay(date);
            case TIMESTAMP:
                return timestamps((TimestampColumnVector) vector);
            case INTERVAL_YEAR_MONTH:
                long[] months = ((LongColumnVector) vector).vector;
                return (int row, Period period) -> months[row] = LeafWriters.months(period);
            case INTERVAL_DAY_TIME:
                IntervalDayTimeColumnVector intervals = (IntervalDayTimeColumnVector) vector;
                return (int row, Duration duration) -> intervals.set(row, LeafWriters.interval(duration));
            default:
                throw new IllegalStateException("no column holds " + type);
        }
    }

    private static BytesColumnVector buffered(ColumnVector vector) {
        ((BytesColumnVector) vector).initBuffer();
        return (BytesColumnVector) vector;
    }

    /** Any other bytes are copied: they may be in a scratch column or a buffer that is about to be reused. */
    private static ResultColumn<Utf8> views(BytesColumnVector vector, @Nullable BytesColumnVector stored) {
        byte[] @Nullable [] lasting = stored == null ? null : stored.vector;
        return (row, text) -> {
            if (lasting != null && lasting[row] == text.array()) {
                vector.setRef(row, text.array(), text.offset(), text.length());
            } else {
                vector.setVal(row, text.array(), text.offset(), text.length());
            }
        };
    }

    private static ResultColumn<String> strings(BytesColumnVector vector) {
        return (row, text) -> {
            byte[] bytes = text.getBytes(UTF_8);
            vector.setRef(row, bytes, 0, bytes.length);
        };
    }

    private static ResultColumn<LocalDateTime> timestamps(TimestampColumnVector vector) {
        return (row, timestamp) -> {
            int nanos = timestamp.get(ChronoField.NANO_OF_SECOND);
            vector.time[row] = Temporals.epochSecond(timestamp) * 1000 + nanos / 1_000_000;
            vector.nanos[row] = nanos;
        };
    }

    private static ResultColumn<BigDecimal> decimals(DecimalTypeInfo type, DecimalColumnVector vector) {
        return (row, value) -> {
            BigDecimal rounded = Decimals.fit(value, type);
            if (HiveDecimalWritable.isPrecisionDecimal64(rounded.precision()) && type.scale() <= 18) {
                long unscaled = rounded.scaleByPowerOfTen(type.scale()).longValue();
                vector.vector[row].deserialize64(unscaled, type.scale());
            } else {
                vector.vector[row].set(HiveDecimal.create(rounded));
            }
        };
    }
}
