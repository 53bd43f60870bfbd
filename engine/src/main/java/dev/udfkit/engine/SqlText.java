package dev.udfkit.engine;

import static java.util.stream.Collectors.joining;

import dev.udfkit.runtime.Struct;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.Date;
import java.sql.Timestamp;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.Period;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.Collection;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes names and values into HiveQL, so that they stay names and values. */
public final class SqlText {
    private static final int MAX_DECIMAL_DIGITS = 38;

    private SqlText() {}

    /** A string literal on one line, in which no variable is substituted. */
    public static String string(String text) {
        StringBuilder sql = new StringBuilder(text.length() + 2).append('\'');
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\'' || c == '\\' || (c == '{' && i > 0 && text.charAt(i - 1) == '$')) {
                sql.append('\\').append(c);
            } else if (c < ' ') {
                sql.append("\\u").append(HexFormat.of().toHexDigits(c));
            } else {
                sql.append(c);
            }
        }
        return sql.append('\'').toString();
    }

    /** One name in backticks; quote a database and its table separately. */
    public static String identifier(String name) {
        if (name.contains("${")) {
            throw new IllegalArgumentException("Hive would substitute a variable in the name " + name);
        }
        return "`" + name.replace("`", "``") + "`";
    }

    /**
     * A constant expression of the Hive type that the value's class stands for. A collection or an array is an array,
     * and a record is a struct. A negative number starts with its sign, so do not put it straight after a minus.
     *
     * @throws IllegalArgumentException if Hive has no such value
     */
    public static String literal(@Nullable Object value) {
        if (value == null) {
            return "NULL";
        } else if (value instanceof Boolean flag) {
            return flag ? "TRUE" : "FALSE";
        } else if (value instanceof Number number) {
            return number(number);
        } else if (value instanceof CharSequence || value instanceof Character || value instanceof UUID) {
            return string(value.toString());
        } else if (value instanceof Enum<?> constant) {
            return string(constant.name());
        } else if (value instanceof byte[] bytes) {
            return "unhex('" + HexFormat.of().formatHex(bytes) + "')";
        } else if (value instanceof Collection<?> elements) {
            return call("array", elements.stream());
        } else if (value.getClass().isArray()) {
            return call("array", IntStream.range(0, Array.getLength(value)).mapToObj(i -> Array.get(value, i)));
        } else if (value instanceof Map<?, ?> map) {
            return call("map", map.entrySet().stream().flatMap(entry -> Stream.of(entry.getKey(), entry.getValue())));
        } else if (value instanceof Struct struct) {
            return call(
                    "named_struct",
                    IntStream.range(0, struct.names().size())
                            .boxed()
                            .flatMap(i -> Stream.of(
                                    struct.names().get(i), struct.values().get(i))));
        } else if (value instanceof Record) {
            return call(
                    "named_struct",
                    Arrays.stream(value.getClass().getRecordComponents())
                            .flatMap(field -> Stream.of(snakeCase(field.getName()), read(field, value))));
        }
        return time(value);
    }

    /** The SQL name for a Java one: {@code wordCount} gives {@code word_count}. */
    public static String snakeCase(String name) {
        return name.replaceAll("(?<=[\\p{Ll}\\d])(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})", "_")
                .toLowerCase(Locale.ROOT);
    }

    private static String call(String function, Stream<?> arguments) {
        return arguments.map(SqlText::literal).collect(joining(", ", function + "(", ")"));
    }

    /** Hive reads the digits before the sign, so the lowest value of each integer type needs a cast. */
    private static String number(Number number) {
        return switch (number) {
            case Byte tiny -> tiny == Byte.MIN_VALUE ? cast(tiny, "TINYINT") : tiny + "Y";
            case Short small -> small == Short.MIN_VALUE ? cast(small, "SMALLINT") : small + "S";
            case Integer whole -> whole == Integer.MIN_VALUE ? cast(whole, "INT") : whole.toString();
            case Long big -> big == Long.MIN_VALUE ? cast(big, "BIGINT") : big + "L";
            case Float _ -> cast(number, "FLOAT");
            case Double real -> Double.isFinite(real) && real != 0 ? real + "D" : cast(real, "DOUBLE");
            case BigInteger integer -> number(new BigDecimal(integer));
            case BigDecimal decimal -> {
                int scale = Math.max(0, decimal.scale());
                long precision = Math.max(0, (long) decimal.precision() - decimal.scale()) + scale;
                if (precision > MAX_DECIMAL_DIGITS) {
                    throw new IllegalArgumentException(decimal + " has more than the 38 digits of a Hive decimal");
                }
                yield cast(decimal.toPlainString(), "DECIMAL(" + precision + "," + scale + ")");
            }
            default -> throw noSuchType(number);
        };
    }

    private static String time(Object value) {
        return switch (value) {
            case LocalDate date -> "DATE '" + date + "'";
            case LocalDateTime time -> "TIMESTAMP '" + timestamp(time) + "'";
            case Date date -> time(date.toLocalDate());
            case Timestamp time -> time(time.toLocalDateTime());
            case Instant instant ->
                cast(
                        timestamp(LocalDateTime.ofInstant(instant, ZoneOffset.UTC)) + " UTC",
                        "TIMESTAMP WITH LOCAL TIME ZONE");
            case OffsetDateTime time -> time(time.toInstant());
            case ZonedDateTime time -> time(time.toInstant());
            case Period period
            when period.equals(period.withDays(0)) -> {
                long months = Math.abs(period.toTotalMonths());
                yield "INTERVAL '" + (period.toTotalMonths() < 0 ? "-" : "") + months / 12 + "-" + months % 12
                        + "' YEAR TO MONTH";
            }
            case Duration duration -> {
                Duration span = duration.abs();
                yield String.format(
                        Locale.ROOT,
                        "INTERVAL '%s%d %d:%d:%d.%09d' DAY TO SECOND",
                        duration.isNegative() ? "-" : "",
                        span.toDays(),
                        span.toHoursPart(),
                        span.toMinutesPart(),
                        span.toSecondsPart(),
                        span.toNanosPart());
            }
            default -> throw noSuchType(value);
        };
    }

    private static String timestamp(LocalDateTime time) {
        return DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(time).replace('T', ' ');
    }

    private static String cast(Object text, String type) {
        return "CAST('" + text + "' AS " + type + ")";
    }

    private static @Nullable Object read(RecordComponent field, Object record) {
        try {
            Method accessor = field.getAccessor();
            accessor.setAccessible(true);
            return accessor.invoke(record);
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException("Cannot read " + field, e);
        }
    }

    private static IllegalArgumentException noSuchType(Object value) {
        return new IllegalArgumentException(
                "No Hive type holds the " + value.getClass().getName() + " " + value);
    }
}
