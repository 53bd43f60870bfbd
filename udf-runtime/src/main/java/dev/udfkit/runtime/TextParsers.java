package dev.udfkit.runtime;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.util.Locale;

/** Reads text as another type. A parser's own exception quotes the text, so it is never kept as a cause. */
final class TextParsers {
    private static final DateTimeFormatter DATE_AND_TIME = new DateTimeFormatterBuilder()
            .appendValue(ChronoField.YEAR, 4)
            .appendPattern("-M-d[[ ]['T']H:m[:s")
            .appendFraction(ChronoField.NANO_OF_SECOND, 0, 9, true)
            .optionalEnd()
            .optionalEnd()
            .parseDefaulting(ChronoField.HOUR_OF_DAY, 0)
            .toFormatter(Locale.ROOT)
            .withResolverStyle(ResolverStyle.STRICT);

    private TextParsers() {}

    /** As in Hive's cast, a time of day may follow and is dropped. */
    static LocalDate date(String text, String subject) {
        return parse(text, subject, "a date of the form yyyy-MM-dd").toLocalDate();
    }

    static LocalDateTime timestamp(String text, String subject) {
        return parse(text, subject, "a timestamp of the form yyyy-MM-dd HH:mm:ss");
    }

    private static LocalDateTime parse(String text, String subject, String expected) {
        try {
            return LocalDateTime.parse(text.trim(), DATE_AND_TIME);
        } catch (DateTimeException e) {
            throw new BadValueException(subject + " has text that is not " + expected);
        }
    }

    static double number(String text, String subject) {
        try {
            return Double.parseDouble(text);
        } catch (NumberFormatException e) {
            throw new BadValueException(subject + " has text that is not a number");
        }
    }
}
