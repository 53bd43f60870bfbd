package dev.udfkit.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.udfkit.annotation.Utf8;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.Decimal64ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DecimalColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.TimestampColumnVector;
import org.apache.hadoop.hive.serde2.io.HiveDecimalWritable;
import org.apache.hadoop.hive.serde2.typeinfo.DecimalTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.jspecify.annotations.Nullable;

/** Reads objects straight from the arrays of a column, where no conversion is needed. */
@ForHive(min = "3.1")
final class VectorReaders {
    private VectorReaders() {}

    /** Null if there is no direct way. The column does not repeat, and is asked only for rows that are not NULL. */
    static @Nullable Column<?> of(PrimitiveTypeInfo from, SqlType to, ColumnVector vector) {
        switch (from.getPrimitiveCategory()) {
            case STRING:
            case VARCHAR:
                return text(to, (BytesColumnVector) vector);
            case BINARY:
                return to == SqlTypes.BINARY ? bytes((BytesColumnVector) vector) : null;
            case DATE:
                long[] days = ((LongColumnVector) vector).vector;
                return to == SqlTypes.DATE ? row -> LocalDate.ofEpochDay(days[row]) : null;
            case TIMESTAMP:
                TimestampColumnVector times = (TimestampColumnVector) vector;
                return to == SqlTypes.TIMESTAMP ? row -> timestamp(times.time[row], times.nanos[row]) : null;
            case DECIMAL:
                return to == SqlTypes.DECIMAL ? decimals((DecimalTypeInfo) from, vector) : null;
            default:
                return null;
        }
    }

    private static @Nullable Column<?> text(SqlType to, BytesColumnVector vector) {
        byte[][] bytes = vector.vector;
        int[] start = vector.start;
        int[] length = vector.length;
        // ORC leaves the array of an empty string null.
        if (to == SqlTypes.STRING) {
            return row -> length[row] == 0 ? "" : new String(bytes[row], start[row], length[row], UTF_8);
        }
        if (to == SqlTypes.UTF8) {
            byte[] empty = {};
            return row ->
                    Utf8.wrap(length[row] == 0 ? empty : bytes[row], length[row] == 0 ? 0 : start[row], length[row]);
        }
        return null;
    }

    private static Column<byte[]> bytes(BytesColumnVector vector) {
        return row -> vector.length[row] == 0
                ? new byte[0]
                : Arrays.copyOfRange(vector.vector[row], vector.start[row], vector.start[row] + vector.length[row]);
    }

    static LocalDateTime timestamp(long epochMillis, int nanos) {
        return LocalDateTime.ofEpochSecond(Math.floorDiv(epochMillis, 1000L), nanos, ZoneOffset.UTC);
    }

    private static Column<BigDecimal> decimals(DecimalTypeInfo type, ColumnVector vector) {
        int scale = type.scale();
        if (vector instanceof Decimal64ColumnVector) {
            long[] unscaled = ((Decimal64ColumnVector) vector).vector;
            return row -> normalized(unscaled[row], scale);
        }
        HiveDecimalWritable[] decimals = ((DecimalColumnVector) vector).vector;
        return row -> {
            HiveDecimalWritable decimal = decimals[row];
            return HiveDecimalWritable.isPrecisionDecimal64(decimal.precision())
                    ? normalized(decimal.serialize64(decimal.scale()), decimal.scale())
                    : Decimals.normalize(decimal.getHiveDecimal().bigDecimalValue());
        };
    }

    private static BigDecimal normalized(long unscaled, int scale) {
        long digits = unscaled;
        int remaining = scale;
        while (remaining > 0 && digits % 10 == 0) {
            digits /= 10;
            remaining--;
        }
        return BigDecimal.valueOf(digits, remaining);
    }
}
