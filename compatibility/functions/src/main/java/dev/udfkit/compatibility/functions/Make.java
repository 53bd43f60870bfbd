package dev.udfkit.compatibility.functions;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.udfkit.annotation.Decimal;
import dev.udfkit.annotation.ScalarFunction;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Period;
import org.jspecify.annotations.Nullable;

/** Builds each type from text, so that a fault in writing shows alone. */
public final class Make {
    private Make() {}

    @ScalarFunction("boolean_of")
    public static boolean toBoolean(String text) {
        return Boolean.parseBoolean(text);
    }

    @ScalarFunction("byte_of")
    public static byte toByte(String text) {
        return Byte.parseByte(text);
    }

    @ScalarFunction("short_of")
    public static short toShort(String text) {
        return Short.parseShort(text);
    }

    @ScalarFunction("int_of")
    public static @Nullable Integer toInt(String text) {
        return text.isEmpty() ? null : Integer.valueOf(text);
    }

    @ScalarFunction("long_of")
    public static long toLong(String text) {
        return Long.parseLong(text);
    }

    @ScalarFunction("float_of")
    public static float toFloat(String text) {
        return Float.parseFloat(text);
    }

    @ScalarFunction("double_of")
    public static double toDouble(String text) {
        return Double.parseDouble(text);
    }

    @ScalarFunction("decimal_of")
    @Decimal(precision = 30, scale = 2)
    public static BigDecimal toDecimal(String text) {
        return new BigDecimal(text);
    }

    @ScalarFunction("bytes_of")
    public static byte[] toBytes(String text) {
        return text.getBytes(UTF_8);
    }

    @ScalarFunction("date_of")
    public static LocalDate toDate(String text) {
        return LocalDate.parse(text);
    }

    @ScalarFunction("time_of")
    public static LocalDateTime toTime(String text) {
        return LocalDateTime.parse(text.replace(' ', 'T'));
    }

    @ScalarFunction("instant_of")
    public static Instant toInstant(String text) {
        return Instant.parse(text);
    }

    @ScalarFunction("duration_of")
    public static Duration toDuration(String text) {
        return Duration.parse(text);
    }

    @ScalarFunction("period_of")
    public static Period toPeriod(String text) {
        return Period.parse(text);
    }
}
