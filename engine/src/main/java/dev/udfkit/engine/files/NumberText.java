package dev.udfkit.engine.files;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The two ways of writing a number: 1,234.5 and 1.234,5. */
enum NumberText {
    POINT('.', ','),
    COMMA(',', '.');

    private static final int MAX_LENGTH = 100;
    private static final Pattern NOT_FINITE = Pattern.compile("(?i)nan|[-+]?inf(inity)?");
    private static final String CURRENCY = "(?:\\p{Sc}|USD|EUR|GBP|CNY|JPY|CHF)";
    private static final Pattern DECORATED =
            Pattern.compile("(\\(|[-−])?(?:" + CURRENCY + "\\h?)?([-−]?\\d[\\d.,\\h]*?)" + "(?:\\h?(?:" + CURRENCY
                    + "|%|°[CF])|\\h(?:[km]?g|[kcm]?m|m?s|m?l|lbs?))?([-)])?");

    private final char mark;
    private final Pattern pattern;

    NumberText(char mark, char grouping) {
        this.mark = mark;
        // Plain spaces group digits only before a fraction, since phone numbers have them too.
        pattern = Pattern.compile("[-+]?(?:\\d+|[1-9]\\d{0,2}(?:[" + grouping + "\u00A0\u202F\u2009'’]\\d{3})+"
                + "|[1-9]\\d{0,2}(?: \\d{3})+(?=[" + mark + "])|(?=[" + mark + "]\\d))"
                + "(?:[" + mark + "]\\d+(?:[eE][-+]?\\d{1,3})?|[eE][-+]\\d{1,3})?");
    }

    /** The number as Java reads it, or null if the text is not one in this convention. */
    @Nullable
    String read(String text) {
        if (isPlain(text)) {
            return mark == '.' ? text : text.replace(mark, '.');
        }
        if (text.length() > MAX_LENGTH) {
            return null;
        }
        StringBuilder ascii = new StringBuilder();
        text.chars().forEach(c -> ascii.append((char) (c == '−' ? '-' : c >= '＋' && c <= '９' ? c - '０' + '0' : c)));
        if (!pattern.matcher(ascii).matches()) {
            return null;
        }
        StringBuilder plain = new StringBuilder();
        ascii.chars()
                .filter(c -> c == mark || Character.isLetterOrDigit(c) || c == '-' || c == '+')
                .forEach(c -> plain.append(c == mark ? '.' : (char) c));
        return plain.toString();
    }

    /** Nearly every number in a large file is of this form, which needs no regular expression. */
    private boolean isPlain(String text) {
        int start = text.startsWith("-") ? 1 : 0;
        int markAt = text.indexOf(mark);
        for (int i = start; i < text.length(); i++) {
            if (i != markAt && (text.charAt(i) < '0' || text.charAt(i) > '9')) {
                return false;
            }
        }
        return text.length() > start && text.length() <= MAX_LENGTH && markAt != text.length() - 1;
    }

    /** Whether reading it as a number would lose something: a zip code's zero, or a phone number's plus. */
    static boolean isCode(String number) {
        int first = number.startsWith("-") ? 1 : 0;
        return (number.startsWith("+") && number.indexOf('.') < 0)
                || (number.startsWith("0", first)
                        && number.length() > first + 1
                        && Character.isDigit(number.charAt(first + 1)));
    }

    static @Nullable Double notFinite(String text) {
        if (!NOT_FINITE.matcher(text).matches()) {
            return null;
        }
        return text.equalsIgnoreCase("nan")
                ? Double.NaN
                : text.startsWith("-") ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
    }

    /** The number inside {@code $5}, {@code 5 kg}, {@code (5)} or {@code 5-}, with its sign; null for other text. */
    static @Nullable String undecorated(String text) {
        Matcher parts = DECORATED.matcher(text);
        if (text.length() > MAX_LENGTH
                || !parts.matches()
                || "(".equals(parts.group(1)) != ")".equals(parts.group(3))) {
            return null;
        }
        String number = (parts.group(1) != null || parts.group(3) != null ? "-" : "") + parts.group(2);
        return POINT.read(number) != null || COMMA.read(number) != null ? number : null;
    }
}
