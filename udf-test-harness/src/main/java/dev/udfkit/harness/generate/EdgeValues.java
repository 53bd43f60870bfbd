package dev.udfkit.harness.generate;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.Period;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.hive.serde2.typeinfo.DecimalTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;

/** The values of each primitive type that most often break a function. */
public final class EdgeValues {
    private static final List<String> TEXTS = List.of(
            "",
            " ",
            "a",
            " a ",
            "I",
            "TITLE title",
            "\u00e9",
            "na\u00efve caf\u00e9",
            "\u4e16\u754c",
            "a\ud83d\ude00b",
            "\u0130\u0131\u00df",
            "NULL",
            "\\N",
            "a,b",
            "a\tb",
            "a\nb",
            "'",
            "%",
            "0",
            "-1",
            "a long text that outgrows a small buffer");

    /** The epoch, year 1, the calendar change, a leap day, and clock changes in the US and in Europe. */
    private static final List<LocalDateTime> TIMES = Stream.of(
                    "1970-01-01T00:00",
                    "1969-12-31T23:59:59.999999999",
                    "0001-01-01T00:00",
                    "1582-10-10T12:00",
                    "1899-12-31T23:59:59",
                    "2024-02-29T12:30:45.123456789",
                    "2024-03-10T02:30",
                    "2024-11-03T01:30",
                    "2024-03-31T02:30",
                    "2024-12-30T23:30",
                    "9999-12-31T23:59:59.999999999")
            .map(LocalDateTime::parse)
            .toList();

    private EdgeValues() {}

    /** Never NULL, except for the type {@code void}, which has no edges. */
    public static List<?> of(PrimitiveTypeInfo type) {
        return switch (type.getPrimitiveCategory()) {
            case BOOLEAN -> List.of(false, true);
            case BYTE -> List.of((byte) 0, (byte) 1, (byte) -1, Byte.MIN_VALUE, Byte.MAX_VALUE);
            case SHORT -> List.of((short) 0, (short) 1, (short) -1, Short.MIN_VALUE, Short.MAX_VALUE);
            case INT -> List.of(0, 1, -1, Integer.MIN_VALUE, Integer.MAX_VALUE);
            case LONG -> List.of(0L, 1L, -1L, 1L << 31, (1L << 53) + 1, Long.MIN_VALUE, Long.MAX_VALUE);
            case FLOAT ->
                List.of(
                        0f,
                        -0f,
                        1f,
                        -1f,
                        0.1f,
                        Float.NaN,
                        Float.POSITIVE_INFINITY,
                        Float.NEGATIVE_INFINITY,
                        Float.MIN_VALUE,
                        Float.MAX_VALUE,
                        -Float.MAX_VALUE);
            case DOUBLE ->
                List.of(
                        0d,
                        -0d,
                        1d,
                        -1d,
                        0.1,
                        Double.NaN,
                        Double.POSITIVE_INFINITY,
                        Double.NEGATIVE_INFINITY,
                        Double.MIN_VALUE,
                        Double.MAX_VALUE,
                        -Double.MAX_VALUE);
            case DECIMAL -> decimals((DecimalTypeInfo) type);
            case STRING, VARCHAR, CHAR ->
                TEXTS.stream()
                        .map(text -> RandomValues.fit(type, text))
                        .distinct()
                        .toList();
            case BINARY -> List.of(new byte[0], new byte[1], new byte[] {-1, -2, 0, -128}, "text".getBytes(UTF_8));
            case DATE -> TIMES.stream().map(LocalDateTime::toLocalDate).toList();
            case TIMESTAMP -> TIMES;
            case TIMESTAMPLOCALTZ ->
                TIMES.stream().map(time -> time.toInstant(ZoneOffset.UTC)).toList();
            case INTERVAL_DAY_TIME ->
                List.of(
                        Duration.ZERO,
                        Duration.ofNanos(1),
                        Duration.ofNanos(-1),
                        Duration.ofDays(1),
                        Duration.ofDays(-400));
            case INTERVAL_YEAR_MONTH ->
                List.of(Period.ZERO, Period.ofMonths(1), Period.ofMonths(-1), Period.ofYears(100));
            case VOID, UNKNOWN -> List.of();
        };
    }

    private static List<BigDecimal> decimals(DecimalTypeInfo type) {
        BigDecimal step = BigDecimal.ONE.movePointLeft(type.scale());
        BigDecimal largest = BigDecimal.TEN.pow(type.precision() - type.scale()).subtract(step);
        return List.of(BigDecimal.ZERO, step, step.negate(), largest, largest.negate());
    }
}
