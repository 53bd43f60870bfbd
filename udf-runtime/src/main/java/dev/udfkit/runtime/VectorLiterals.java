package dev.udfkit.runtime;

import dev.udfkit.annotation.Utf8;
import java.time.LocalDate;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.common.type.HiveIntervalDayTime;
import org.apache.hadoop.hive.serde2.io.HiveDecimalWritable;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** Turns a literal, as Hive passes it to a vector expression, into row mode's writable. It never passes NULL. */
@ForHive(min = "3.1")
final class VectorLiterals {
    private VectorLiterals() {}

    static @Nullable Object writable(PrimitiveTypeInfo type, Object value) {
        switch (type.getPrimitiveCategory()) {
            case STRING:
                return new Text((byte[]) value);
            case DECIMAL:
                // A long here would be a decimal at an unknown scale, and must fail.
                return new HiveDecimalWritable((HiveDecimal) value);
            default:
                return PlainValues.write(type, plain(type, value));
        }
    }

    private static Object plain(PrimitiveTypeInfo type, Object value) {
        switch (type.getPrimitiveCategory()) {
            case BOOLEAN:
                return ((Number) value).intValue() != 0;
            case VARCHAR:
            case CHAR:
                return Utf8.wrap((byte[]) value);
            case DATE:
                return LocalDate.ofEpochDay(((Number) value).longValue());
            case TIMESTAMP:
                java.sql.Timestamp timestamp = (java.sql.Timestamp) value;
                return VectorReaders.timestamp(timestamp.getTime(), timestamp.getNanos());
            case INTERVAL_YEAR_MONTH:
                return Leaves.period(((Number) value).intValue());
            case INTERVAL_DAY_TIME:
                return Leaves.duration((HiveIntervalDayTime) value);
            default:
                return value;
        }
    }
}
