package dev.udfkit.processor.model;

import java.util.Arrays;
import java.util.Optional;

/** A Java type that stands for a primitive type of Hive. */
public enum Leaf {
    BOOLEAN("java.lang.Boolean", "boolean"),
    TINYINT("java.lang.Byte", "tinyint"),
    SMALLINT("java.lang.Short", "smallint"),
    INT("java.lang.Integer", "int"),
    BIGINT("java.lang.Long", "bigint"),
    FLOAT("java.lang.Float", "float"),
    DOUBLE("java.lang.Double", "double"),
    CHARACTER("java.lang.Character", "string"),
    STRING("java.lang.String", "string"),
    UTF8("dev.udfkit.annotation.Utf8", "string"),
    UTF8_COPY("", "string"),
    BINARY("", "binary"),
    DECIMAL("java.math.BigDecimal", "decimal"),
    DATE("java.time.LocalDate", "date"),
    TIMESTAMP("java.time.LocalDateTime", "timestamp"),
    INSTANT("java.time.Instant", "timestamp with local time zone"),
    INTERVAL_DAY_TIME("java.time.Duration", "interval_day_time"),
    INTERVAL_YEAR_MONTH("java.time.Period", "interval_year_month");

    private final String javaName;
    private final String sql;

    Leaf(String javaName, String sql) {
        this.javaName = javaName;
        this.sql = sql;
    }

    public static Optional<Leaf> ofClass(String qualifiedName) {
        return Arrays.stream(values())
                .filter(leaf -> leaf.javaName.equals(qualifiedName))
                .findFirst();
    }

    public String sql() {
        return sql;
    }

    /** Whether generated code handles values as Java primitives. */
    public boolean isUnboxed() {
        return compareTo(DOUBLE) <= 0;
    }

    public boolean isFloating() {
        return this == FLOAT || this == DOUBLE;
    }

    public boolean isTemporal() {
        return compareTo(DATE) >= 0;
    }
}
