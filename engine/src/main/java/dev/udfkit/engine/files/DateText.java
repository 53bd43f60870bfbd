package dev.udfkit.engine.files;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Text that is shaped like a date, with what it means in each order. A spelling that fixes the order, such as one with
 * the year first or a month's name, means the same in both. One that is no real day, or lacks its century, means null.
 */
record DateText(
        @Nullable LocalDate dayFirst,
        @Nullable LocalDate monthFirst,
        @Nullable LocalTime time,
        @Nullable ZoneOffset offset,
        boolean shortYear) {
    private static final String USUAL = "0000-00-00 00:00:00";
    private static final String TIME = "(?:(?:T|,? +)(?<hour>\\d{1,2}):(?<minute>\\d\\d)"
            + "(?::(?<second>\\d\\d)(?:[.,](?<fraction>\\d{1,9}))?)?(?:\\h?(?<half>[AP]M))?"
            + "(?: ?(?<zone>Z|UTC|GMT|[-+]\\d\\d(?::?\\d\\d)?))?)?";
    private static final Pattern EITHER_ORDER =
            spelling("(?<d>\\d{1,2})([-/.])(?<m>\\d{1,2})\\2(?<y>\\d{4}|(?<=/)\\d\\d)");
    private static final List<Pattern> SPELLINGS = List.of(
            spelling("(?<y>\\d{4})([-/.])(?<m>\\d{1,2})\\2(?<d>\\d{1,2})"),
            EITHER_ORDER,
            spelling("(?<y>\\d{4})年(?<m>\\d{1,2})月(?<d>\\d{1,2})日"),
            spelling("(?<d>\\d{1,2})[- /](?<m>[a-z]{3,9})\\.?,?[- /](?<y>\\d{4}|\\d\\d)"),
            spelling("(?<m>[a-z]{3,9})\\.? (?<d>\\d{1,2})(?:st|nd|rd|th)?,? (?<y>\\d{4})"));
    private static final LocalDate SPREADSHEET_EPOCH = LocalDate.of(1899, 12, 30);
    private static final int SECONDS_A_DAY = 86_400;

    private static Pattern spelling(String date) {
        return Pattern.compile(date + TIME, Pattern.CASE_INSENSITIVE);
    }

    /** Null if the text has none of the usual spellings. */
    static @Nullable DateText read(String text) {
        try {
            if (isUsual(text)) {
                LocalDate date = date(digits(text, 0, 4), digits(text, 5, 7), digits(text, 8, 10));
                LocalTime time = text.length() < USUAL.length()
                        ? null
                        : LocalTime.of(digits(text, 11, 13), digits(text, 14, 16), digits(text, 17, 19));
                return new DateText(date, date, time, null, false);
            }
            for (Pattern spelling : SPELLINGS) {
                Matcher parts = spelling.matcher(text);
                if (parts.matches()) {
                    return read(parts, spelling.equals(EITHER_ORDER));
                }
            }
            return null;
        } catch (DateTimeException e) {
            return null;
        }
    }

    /** Matching these by regular expression would take a third of the time that a large file loads in. */
    private static boolean isUsual(String text) {
        boolean usual = text.length() == USUAL.length() || text.length() == USUAL.indexOf(' ');
        for (int i = 0; usual && i < text.length(); i++) {
            char c = text.charAt(i);
            usual = USUAL.charAt(i) == (c >= '0' && c <= '9' ? '0' : c == 'T' ? ' ' : c);
        }
        return usual;
    }

    private static int digits(String text, int from, int to) {
        return Integer.parseInt(text, from, to, 10);
    }

    private static DateText read(Matcher parts, boolean eitherOrder) {
        int year = Integer.parseInt(parts.group("y"));
        int month = month(parts.group("m"));
        int day = Integer.parseInt(parts.group("d"));
        if (parts.group("y").length() < 4) {
            return new DateText(null, null, null, null, true);
        }
        LocalDate dayFirst = date(year, month, day);
        String zone = parts.group("zone");
        return new DateText(
                dayFirst,
                eitherOrder ? date(year, /* month= */ day, /* day= */ month) : dayFirst,
                parts.group("hour") == null ? null : time(parts),
                zone == null ? null : Character.isLetter(zone.charAt(0)) ? ZoneOffset.UTC : ZoneOffset.of(zone),
                false);
    }

    /**
     * Reads by a pattern of {@link DateTimeFormatter}, or by {@code excel} for a spreadsheet's count of days.
     *
     * @throws IllegalArgumentException if the pattern is neither
     */
    static Function<String, @Nullable DateText> reader(String pattern) {
        if (pattern.equals("excel")) {
            return DateText::serial;
        }
        DateTimeFormatter format = new DateTimeFormatterBuilder()
                .parseCaseInsensitive()
                .appendPattern(pattern)
                .parseDefaulting(ChronoField.ERA, 1)
                .toFormatter(Locale.ENGLISH)
                .withResolverStyle(ResolverStyle.STRICT);
        return text -> {
            try {
                TemporalAccessor parsed = format.parse(text);
                LocalDate date = LocalDate.from(parsed);
                LocalTime time = parsed.query(TemporalQueries.localTime());
                if (time == null && parsed.isSupported(ChronoField.MINUTE_OF_HOUR)) {
                    return null; // An hour of 1 to 12, with no AM or PM.
                }
                boolean zoned = time != null && parsed.query(TemporalQueries.zone()) != null;
                return new DateText(
                        date, date, time, zoned ? ZonedDateTime.from(parsed).getOffset() : null, false);
            } catch (DateTimeException e) {
                return null;
            }
        };
    }

    private static @Nullable DateText serial(String text) {
        if (!text.matches("\\d{1,6}([.,]\\d+)?")) {
            return null;
        }
        long seconds = Math.round(Double.parseDouble(text.replace(',', '.')) * SECONDS_A_DAY);
        LocalDateTime time = SPREADSHEET_EPOCH.atStartOfDay().plusSeconds(seconds);
        LocalDate date = time.toLocalDate();
        return new DateText(date, date, seconds % SECONDS_A_DAY == 0 ? null : time.toLocalTime(), null, false);
    }

    private static int month(String text) {
        if (Character.isDigit(text.charAt(0))) {
            return Integer.parseInt(text);
        }
        for (Month month : Month.values()) {
            if (month.name().regionMatches(true, 0, text, 0, text.length())) {
                return month.getValue();
            }
        }
        throw new DateTimeException(text);
    }

    private static @Nullable LocalDate date(int year, int month, int day) {
        boolean real = year > 0
                && month >= 1
                && month <= 12
                && YearMonth.of(year, month).isValidDay(day);
        return real ? LocalDate.of(year, month, day) : null;
    }

    private static LocalTime time(Matcher parts) {
        int hour = Integer.parseInt(parts.group("hour"));
        String half = parts.group("half");
        String fraction = parts.group("fraction");
        return LocalTime.of(
                half == null || hour > 12 ? hour : hour % 12 + (half.equalsIgnoreCase("PM") ? 12 : 0),
                Integer.parseInt(parts.group("minute")),
                parts.group("second") == null ? 0 : Integer.parseInt(parts.group("second")),
                fraction == null ? 0 : Integer.parseInt((fraction + "00000000").substring(0, 9)));
    }
}
