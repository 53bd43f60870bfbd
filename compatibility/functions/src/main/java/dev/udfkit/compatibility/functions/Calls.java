package dev.udfkit.compatibility.functions;

import dev.udfkit.annotation.ScalarFunction;
import dev.udfkit.annotation.Utf8;
import java.time.DayOfWeek;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** The ways in which a scalar function can take its arguments. */
public final class Calls {
    private Calls() {}

    @ScalarFunction("widened")
    public static String widened(long whole, double fraction) {
        return whole + " " + fraction;
    }

    @ScalarFunction("or_else")
    public static String orElse(@Nullable String text, String fallback) {
        return text == null ? fallback : text;
    }

    @ScalarFunction(value = "join_all", aliases = "glue")
    public static String joinAll(String separator, @Nullable String... parts) {
        return String.join(separator, parts);
    }

    @ScalarFunction("next_weekday")
    public static DayOfWeek nextWeekday(DayOfWeek day) {
        return day.plus(1);
    }

    @ScalarFunction("day_after")
    public static LocalDate dayAfter(LocalDate day) {
        return day.plusDays(1);
    }

    @ScalarFunction("after_first")
    public static Utf8 afterFirst(Utf8 text) {
        return text.slice(text.offsetOfCodePoint(1));
    }

    @ScalarFunction("refuse")
    public static int refuse(String text) {
        if (!text.isEmpty()) {
            throw new IllegalStateException("refused by the function");
        }
        return 0;
    }
}
