package dev.udfkit.engine.files;

import static dev.udfkit.engine.files.Source.quote;
import static java.util.stream.Collectors.joining;

import dev.udfkit.engine.SqlException;
import dev.udfkit.engine.files.CsvRows.Row;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Weighs whether the first row of a delimited file is data, when no option says that it is the header. */
final class HeaderDoubt {
    private static final int NAMES_SHOWN = 8;

    /** A boolean, an address, a URL, a UUID, or digits with no letter, as in a time or a phone number. */
    private static final Pattern UNLIKE_A_NAME =
            Pattern.compile("(?i)true|false|nan|[^\\s@]++@[^\\s.]++\\.\\S+|\\w++://\\S+"
                    + "|\\p{XDigit}{8}(-\\p{XDigit}{4}){4}\\p{XDigit}{8}|[^\\p{L}\\d]*+\\d\\P{L}*");

    private final Source source;
    private final Row header;
    private @Nullable Cell repeated;

    HeaderDoubt(Source source, Row header) {
        this.source = source;
        this.header = header;
    }

    static SqlException refusal(Source source, Row header, String evidence) {
        return source.error(
                header.line(), evidence + " The file may have no header row." + source.settle("header=0", "1"));
    }

    static SqlException looksLikeData(Source source, Row header, String cell) {
        return refusal(source, header, "The header has " + quote(cell) + ", which looks like data.");
    }

    /** Takes note of a cell below the header. */
    void add(int column, String cell, long line) {
        if (repeated == null && cell.equals(header.cell(column))) {
            repeated = new Cell(cell, line);
        }
    }

    /**
     * A name above numbers, dates or booleans proves the header. Failing that, a sign of data refuses the file, and
     * with no sign either way the user is told what was assumed.
     */
    void settle(List<Integer> typedColumns, List<String> names) {
        if (typedColumns.stream().map(header::cell).anyMatch(HeaderDoubt::isLikeAName)) {
            return;
        }
        if (repeated != null) {
            throw refusal(
                    source,
                    header,
                    "The header has " + quote(repeated.text()) + ", which line " + repeated.line()
                            + " has as a value of the same column.");
        }
        for (String cell : header.cells().subList(0, header.width())) {
            if (cell.isBlank()) {
                // A data frame leaves its index unnamed, and numbers it.
                if (!typedColumns.contains(0)) {
                    throw refusal(source, header, "The header has an empty cell.");
                }
            } else if (!isLikeAName(cell)) {
                throw looksLikeData(source, header, cell);
            }
        }
        source.tell(
                header.line(),
                "Took this line as the header, which nothing in the file confirms. The columns are "
                        + names.stream().limit(NAMES_SHOWN).collect(joining(", "))
                        + (names.size() > NAMES_SHOWN ? " and " + (names.size() - NAMES_SHOWN) + " more." : ".")
                        + source.settle("header=0", "1"));
    }

    private static boolean isLikeAName(String cell) {
        return !TextColumn.isMissing(cell) && !UNLIKE_A_NAME.matcher(cell).matches();
    }
}
