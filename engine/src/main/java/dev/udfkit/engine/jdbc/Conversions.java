package dev.udfkit.engine.jdbc;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.sql.Date;
import java.sql.SQLDataException;
import java.sql.Timestamp;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.TemporalAccessor;
import java.util.Locale;

/** JDBC's conversions between Java classes. A value that does not fit is an error, and never wraps round. */
final class Conversions {
    private Conversions() {}

    /** The text is the value as it prints. */
    static <T> T convert(Object value, String text, Class<T> type) throws SQLDataException {
        try {
            return type.cast(type.isInstance(value) ? value : converted(value, text, type));
        } catch (ArithmeticException e) {
            throw new SQLDataException(text + " is out of range for " + type.getSimpleName() + ".", "22003", e);
        } catch (IllegalArgumentException | DateTimeException | ClassCastException e) {
            throw new SQLDataException("Cannot read '" + text + "' as " + type.getSimpleName() + ".", "22018", e);
        }
    }

    private static Object converted(Object value, String text, Class<?> type) {
        return switch (type.getName()) {
            case "java.lang.String" -> text;
            case "[B" -> text.getBytes(UTF_8);
            case "java.lang.Boolean" ->
                switch (text.toLowerCase(Locale.ROOT)) {
                    case "true" -> true;
                    case "false" -> false;
                    default -> decimal(value, text).signum() != 0;
                };
            case "java.lang.Byte" -> whole(value, text).byteValueExact();
            case "java.lang.Short" -> whole(value, text).shortValueExact();
            case "java.lang.Integer" -> whole(value, text).intValueExact();
            case "java.lang.Long" -> whole(value, text).longValueExact();
            case "java.lang.Float" -> number(value, text).floatValue();
            case "java.lang.Double" -> number(value, text).doubleValue();
            case "java.math.BigDecimal" -> decimal(value, text);
            case "java.time.LocalDate" -> local(value, text).toLocalDate();
            case "java.time.LocalDateTime" -> local(value, text);
            case "java.time.Instant" -> instant(value);
            case "java.time.OffsetDateTime" -> instant(value).atOffset(ZoneOffset.UTC);
            case "java.sql.Date" -> Date.valueOf(local(value, text).toLocalDate());
            case "java.sql.Timestamp" ->
                isInstant(value) ? Timestamp.from(instant(value)) : Timestamp.valueOf(local(value, text));
            default -> value;
        };
    }

    static boolean isInstant(Object value) {
        return value instanceof Instant || value instanceof ZonedDateTime || value instanceof OffsetDateTime;
    }

    private static Instant instant(Object value) {
        return Instant.from((TemporalAccessor) value);
    }

    private static Number number(Object value, String text) {
        return value instanceof Number number ? number : decimal(value, text);
    }

    private static BigDecimal decimal(Object value, String text) {
        return value instanceof Boolean flag ? BigDecimal.valueOf(flag ? 1 : 0) : new BigDecimal(text.strip());
    }

    private static BigDecimal whole(Object value, String text) {
        BigDecimal decimal = decimal(value, text);
        if (decimal.scale() >= decimal.precision()) {
            return BigDecimal.ZERO;
        }
        return decimal.scale() > 0 ? decimal.setScale(0, RoundingMode.DOWN) : decimal;
    }

    private static LocalDateTime local(Object value, String text) {
        if (isInstant(value)) {
            return LocalDateTime.ofInstant(instant(value), ZoneId.systemDefault());
        }
        String iso = text.strip().replace(' ', 'T');
        return iso.contains("T")
                ? LocalDateTime.parse(iso)
                : LocalDate.parse(iso).atStartOfDay();
    }
}
