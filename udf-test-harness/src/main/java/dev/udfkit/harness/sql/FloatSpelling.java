package dev.udfkit.harness.sql;

import dev.udfkit.engine.Column;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Before Java 19, a number with an exponent could print with more digits than it needs: one float is 2.14748365E9 on
 * Hive 4.1 and 2.1474836E9 on Hive 4.2. A test file must hold on both.
 */
final class FloatSpelling {
    private static final Pattern STRING_OR_NUMBER =
            Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"|(?<![\\w.])[1-9]\\.\\d{1,17}E-?\\d{1,3}(?![\\w.])");

    /** A server does not say what its nested types hold. */
    private static final Pattern MAY_HOLD_DOUBLE = Pattern.compile("\\bdouble\\b|^(array|map|struct)$");

    private static final Pattern HOLDS_FLOAT = Pattern.compile("\\bfloat\\b");

    private FloatSpelling() {}

    /** The line with each such number of a floating-point column in this Java's spelling. */
    static String shortest(String line, List<Column> columns) {
        if (line.indexOf('E') < 0) {
            return line;
        }
        String[] cells = line.split("\t", -1);
        for (int i = 0; cells.length == columns.size() && i < cells.length; i++) {
            String type = columns.get(i).type();
            boolean wide = MAY_HOLD_DOUBLE.matcher(type).find();
            if (wide || HOLDS_FLOAT.matcher(type).find()) {
                cells[i] = STRING_OR_NUMBER
                        .matcher(cells[i])
                        .replaceAll(token -> Matcher.quoteReplacement(respelt(token.group(), wide)));
            }
        }
        return String.join("\t", cells);
    }

    private static String respelt(String token, boolean wide) {
        if (token.startsWith("\"")) {
            return token;
        }
        String shortest = wide ? Double.toString(Double.parseDouble(token)) : Float.toString(Float.parseFloat(token));
        // Out of range, it has become 0.0 or Infinity.
        return shortest.contains("E") ? shortest : token;
    }
}
