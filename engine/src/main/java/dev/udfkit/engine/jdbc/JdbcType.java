package dev.udfkit.engine.jdbc;

import java.math.BigDecimal;
import java.sql.Date;
import java.sql.Timestamp;
import java.sql.Types;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A Hive type as JDBC describes it.
 *
 * @param name Hive's name for the family of types, in capitals and without parameters
 * @param code a constant of {@link Types}
 * @param precision the most digits or characters
 * @param javaClass what {@code ResultSet.getObject} returns; as in Hive's own driver, nested values are text
 */
public record JdbcType(String name, int code, int precision, int scale, Class<?> javaClass) {
    private static final int UNBOUNDED = Integer.MAX_VALUE;
    private static final Pattern FAMILY = Pattern.compile("([A-Z_ ]*[A-Z])(?:\\((\\d+)(?:, ?(\\d+))?\\))?");

    /** Each family, with its widest parameters. */
    public static final List<JdbcType> ALL = List.of(
            new JdbcType("VOID", Types.NULL, 0, 0, Object.class),
            new JdbcType("BOOLEAN", Types.BOOLEAN, 1, 0, Boolean.class),
            new JdbcType("TINYINT", Types.TINYINT, 3, 0, Byte.class),
            new JdbcType("SMALLINT", Types.SMALLINT, 5, 0, Short.class),
            new JdbcType("INT", Types.INTEGER, 10, 0, Integer.class),
            new JdbcType("BIGINT", Types.BIGINT, 19, 0, Long.class),
            new JdbcType("FLOAT", Types.FLOAT, 7, 7, Float.class),
            new JdbcType("DOUBLE", Types.DOUBLE, 15, 15, Double.class),
            new JdbcType("DECIMAL", Types.DECIMAL, 38, 38, BigDecimal.class),
            new JdbcType("STRING", Types.VARCHAR, UNBOUNDED, 0, String.class),
            new JdbcType("VARCHAR", Types.VARCHAR, 65535, 0, String.class),
            new JdbcType("CHAR", Types.CHAR, 255, 0, String.class),
            new JdbcType("BINARY", Types.BINARY, UNBOUNDED, 0, byte[].class),
            new JdbcType("DATE", Types.DATE, 10, 0, Date.class),
            new JdbcType("TIMESTAMP", Types.TIMESTAMP, 29, 9, Timestamp.class),
            new JdbcType("TIMESTAMP WITH LOCAL TIME ZONE", Types.TIMESTAMP_WITH_TIMEZONE, 64, 9, OffsetDateTime.class),
            new JdbcType("INTERVAL_YEAR_MONTH", Types.OTHER, 11, 0, String.class),
            new JdbcType("INTERVAL_DAY_TIME", Types.OTHER, 29, 0, String.class),
            new JdbcType("ARRAY", Types.ARRAY, UNBOUNDED, 0, String.class),
            new JdbcType("MAP", Types.JAVA_OBJECT, UNBOUNDED, 0, String.class),
            new JdbcType("STRUCT", Types.STRUCT, UNBOUNDED, 0, String.class),
            new JdbcType("UNIONTYPE", Types.OTHER, UNBOUNDED, 0, String.class));

    /** Describes a type string, such as {@code decimal(10,2)}. One that Hive does not have is {@link Types#OTHER}. */
    public static JdbcType of(String hiveType) {
        String upper = hiveType.toUpperCase(Locale.ROOT);
        Matcher parts = FAMILY.matcher(upper);
        String family = parts.lookingAt() ? parts.group(1) : upper;
        for (JdbcType type : ALL) {
            if (type.name.equals(family)) {
                if (parts.group(2) == null) {
                    return type.code == Types.DECIMAL ? type.sized(10, 0) : type;
                }
                int scale = parts.group(3) == null ? 0 : Integer.parseInt(parts.group(3));
                return type.sized(Integer.parseInt(parts.group(2)), scale);
            }
        }
        return new JdbcType(family, Types.OTHER, UNBOUNDED, 0, String.class);
    }

    public boolean isNumeric() {
        return Number.class.isAssignableFrom(javaClass);
    }

    public boolean isText() {
        return code == Types.VARCHAR || code == Types.CHAR;
    }

    /** The most characters that a value prints as. */
    public int displaySize() {
        return switch (code) {
            case Types.NULL, Types.BOOLEAN -> "false".length();
            case Types.FLOAT, Types.DOUBLE -> 25;
            case Types.DECIMAL -> precision + "-0.".length();
            default -> isNumeric() ? precision + 1 : precision;
        };
    }

    private JdbcType sized(int newPrecision, int newScale) {
        return new JdbcType(name, code, newPrecision, newScale, javaClass);
    }
}
