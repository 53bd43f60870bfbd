package dev.udfkit.harness.sql;

import dev.udfkit.engine.Column;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Before Java 19, a number with an exponent could print with more digits than it needs: one float is 2.14748365E9 on
 * Hive 4.1 and 2.1474836E9 on Hive 4.2. A test file must hold on both.
 */
final class FloatSpelling {
    private static final Pattern WITH_EXPONENT = Pattern.compile("(?<![\\w.])\\d\\.\\d{1,17}E-?\\d{1,3}(?![\\w.])");
    private static final Pattern DOUBLE = Pattern.compile("\\bdouble\\b");
    private static final Pattern FLOAT = Pattern.compile("\\bfloat\\b");

    private FloatSpelling() {}

    /** The line with each such number of a floating-point column in this Java's spelling. */
    static String shortest(String line, List<Column> columns) {
        if (line.indexOf('E') < 0) {
            return line;
        }
        String[] cells = line.split("\t", -1);
        for (int i = 0; cells.length == columns.size() && i < cells.length; i++) {
            String type = columns.get(i).type();
            boolean wide = DOUBLE.matcher(type).find();
            if (wide || FLOAT.matcher(type).find()) {
                cells[i] = WITH_EXPONENT
                        .matcher(cells[i])
                        .replaceAll(number -> wide
                                ? Double.toString(Double.parseDouble(number.group()))
                                : Float.toString(Float.parseFloat(number.group())));
            }
        }
        return String.join("\t", cells);
    }
}
