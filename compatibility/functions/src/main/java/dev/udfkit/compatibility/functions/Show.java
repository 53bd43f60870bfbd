package dev.udfkit.compatibility.functions;

import dev.udfkit.annotation.ScalarFunction;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Period;
import java.util.Arrays;

/** Gives the Java type and value that arrived, as text, so that a fault in reading cannot cancel one in writing. */
public final class Show {
    private Show() {}

    @ScalarFunction("seen")
    public static String show(boolean value) {
        return "boolean " + value;
    }

    @ScalarFunction("seen")
    public static String show(byte value) {
        return "byte " + value;
    }

    @ScalarFunction("seen")
    public static String show(short value) {
        return "short " + value;
    }

    @ScalarFunction("seen")
    public static String show(int value) {
        return "int " + value;
    }

    @ScalarFunction("seen")
    public static String show(long value) {
        return "long " + value;
    }

    @ScalarFunction("seen")
    public static String show(float value) {
        return "float " + value;
    }

    @ScalarFunction("seen")
    public static String show(double value) {
        return "double " + value;
    }

    @ScalarFunction("seen")
    public static String show(BigDecimal value) {
        return "decimal " + value.toPlainString();
    }

    @ScalarFunction("seen")
    public static String show(String value) {
        return "string <" + value + ">";
    }

    @ScalarFunction("seen")
    public static String show(byte[] value) {
        return "bytes " + Arrays.toString(value);
    }

    @ScalarFunction("seen")
    public static String show(LocalDate value) {
        return "date " + value;
    }

    @ScalarFunction("seen")
    public static String show(LocalDateTime value) {
        return "time " + value;
    }

    @ScalarFunction("seen")
    public static String show(Instant value) {
        return "instant " + value;
    }

    @ScalarFunction("seen")
    public static String show(Duration value) {
        return "duration " + value;
    }

    @ScalarFunction("seen")
    public static String show(Period value) {
        return "period " + value;
    }
}
