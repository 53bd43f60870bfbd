package dev.udfkit.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.Period;
import java.util.Arrays;
import org.apache.hadoop.hive.common.type.HiveChar;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.common.type.HiveIntervalDayTime;
import org.apache.hadoop.hive.common.type.HiveIntervalYearMonth;
import org.apache.hadoop.hive.common.type.HiveVarchar;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** Reads each primitive type of Hive as its natural Java value. */
final class Leaves {
    private Leaves() {}

    static @Nullable Object read(PrimitiveObjectInspector inspector, Object value) {
        switch (inspector.getPrimitiveCategory()) {
            case VOID:
                return null;
            case BOOLEAN:
            case BYTE:
            case SHORT:
            case INT:
            case LONG:
            case FLOAT:
            case DOUBLE:
                return inspector.getPrimitiveJavaObject(value);
            case STRING:
            case VARCHAR:
            case CHAR:
                return string(inspector, value);
            case BINARY:
                return bytes(inspector, value);
            case DECIMAL:
                return decimal(inspector, value);
            case DATE:
                return Temporals.ofHost().readDate(inspector, value);
            case TIMESTAMP:
                return Temporals.ofHost().readTimestamp(inspector, value);
            case INTERVAL_DAY_TIME:
                return duration((HiveIntervalDayTime) inspector.getPrimitiveJavaObject(value));
            case INTERVAL_YEAR_MONTH:
                return period(((HiveIntervalYearMonth) inspector.getPrimitiveJavaObject(value)).getTotalMonths());
            default:
                // Hive 2.3 has no constant for the one category that is left.
                return Temporals.ofHost().readInstant(inspector, value);
        }
    }

    /** Reads a string, a varchar, or a char without its padding. */
    static String string(PrimitiveObjectInspector inspector, Object value) {
        switch (inspector.getPrimitiveCategory()) {
            case CHAR:
                return ((HiveChar) inspector.getPrimitiveJavaObject(value)).getStrippedValue();
            case VARCHAR:
                return ((HiveVarchar) inspector.getPrimitiveJavaObject(value)).getValue();
            default:
                return inspector.preferWritable()
                        ? decode((Text) inspector.getPrimitiveWritableObject(value))
                        : (String) inspector.getPrimitiveJavaObject(value);
        }
    }

    /** Several times as fast as {@code Text.toString}, which runs a {@code CharsetDecoder}. */
    static String decode(Text text) {
        return new String(text.getBytes(), 0, text.getLength(), UTF_8);
    }

    static byte[] bytes(PrimitiveObjectInspector inspector, Object value) {
        if (!inspector.preferWritable()) {
            return ((byte[]) inspector.getPrimitiveJavaObject(value)).clone();
        }
        BytesWritable bytes = (BytesWritable) inspector.getPrimitiveWritableObject(value);
        return Arrays.copyOf(bytes.getBytes(), bytes.getLength());
    }

    /** Null for a value that overflows its own type, which Hive counts as NULL. */
    static @Nullable BigDecimal decimal(PrimitiveObjectInspector inspector, Object value) {
        HiveDecimal decimal = (HiveDecimal) inspector.getPrimitiveJavaObject(value);
        return decimal == null ? null : Decimals.normalize(decimal.bigDecimalValue());
    }

    static Duration duration(HiveIntervalDayTime interval) {
        return Duration.ofSeconds(interval.getTotalSeconds(), interval.getNanos());
    }

    static Period period(int months) {
        return Period.of(months / 12, months % 12, 0);
    }
}
