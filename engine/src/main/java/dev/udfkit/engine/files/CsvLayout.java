package dev.udfkit.engine.files;

import static dev.udfkit.engine.files.Source.quote;

import dev.udfkit.engine.SqlException;
import dev.udfkit.engine.files.CsvRows.Row;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where the table is in a delimited file, and what separates its fields.
 *
 * @param skip the lines before the first row of the table, which is its header if it has one
 * @param title the last one-cell row that was passed over to get there
 */
record CsvLayout(
        String delimiter, int skip, Row first, @Nullable Row title) {
    private static final int SAMPLE_ROWS = 50;
    private static final int PEEKED_CHARACTERS = 16;

    static CsvLayout of(Source source, Format format, boolean hasHeader) throws IOException {
        Integer givenSkip = source.count("skip");
        int skip = Objects.requireNonNullElse(givenSkip, 0);
        String delimiter = givenDelimiter(source);
        String start = givenSkip == null ? start(source) : "";
        if (start.matches("(?s)\"?sep=[^\"\r\n]\"?[\r\n].*")) {
            int at = start.indexOf('=') + 1;
            delimiter = Objects.requireNonNullElse(delimiter, start.substring(at, at + 1));
            skip = 1;
        }
        delimiter = delimiter != null ? delimiter : sniff(source, format == Format.TSV ? "\t" : ",", skip);
        List<Row> rows = new ArrayList<>();
        sample(source, delimiter, skip, rows);
        if (rows.isEmpty()) {
            throw source.error("The file is empty, so it has no columns.");
        }
        int first = 0;
        if (hasHeader && givenSkip == null && rows.stream().anyMatch(row -> row.width() > 1)) {
            while (first + 1 < rows.size() && isTitle(rows.get(first), rows.get(first + 1))) {
                first++;
            }
        }
        Row row = rows.get(first);
        if (hasHeader
                && givenSkip == null
                && rows.size() > first + 2
                && rows.stream().allMatch(r -> r.width() == 1)) {
            if (rows.get(1).line() > row.line() + 1
                    && rows.get(2).line() == rows.get(1).line() + 1
                    && row.cell(0).contains(" ")) {
                throw titleOrHeader(source, row, rows.get(1));
            }
        }
        return new CsvLayout(delimiter, (int) row.line() - 1, row, first == 0 ? null : rows.get(first - 1));
    }

    static SqlException titleOrHeader(Source source, Row title, Row next) {
        return source.error(
                title.line(),
                quote(title.cell(0)) + " may be a title above the header, or the name of the only column; for the"
                        + " latter, give skip=" + (title.line() - 1) + " and a delimiter that the file lacks."
                        + source.settle("skip=" + (next.line() - 1)));
    }

    /** Exporters also put notes behind a hash sign, where a comma in the note makes a second cell. */
    private static boolean isTitle(Row row, Row next) {
        return row.width() == 1
                || (row.cell(0).startsWith("#")
                        && (row.cells().size() < next.cells().size()
                                || next.cell(0).startsWith("# ")));
    }

    private static String start(Source source) throws IOException {
        try (BufferedReader text = source.openText()) {
            char[] buffer = new char[PEEKED_CHARACTERS];
            String start = new String(buffer, 0, Math.max(0, text.read(buffer)));
            if (start.startsWith("PK\3\4")) {
                throw source.error("This is a zip file or a spreadsheet. Save its sheet as CSV UTF-8.");
            } else if (start.startsWith("```")) {
                throw source.error(1, "The table is inside a Markdown code fence. Delete the two lines of ```.");
            } else if (start.contains("\0")) {
                throw source.notInEncoding(1);
            }
            return start;
        }
    }

    private static @Nullable String givenDelimiter(Source source) {
        String given = source.option("delimiter");
        if (given == null) {
            return null;
        } else if (given.isEmpty() || given.matches("(?s).*[\"\r\n].*")) {
            throw source.error("The table option delimiter cannot be empty, a quote or a line break.");
        }
        return switch (given) {
            case "tab", "\\t" -> "\t";
            case "comma" -> ",";
            case "semicolon" -> ";";
            case "\\001" -> "\1";
            default -> given;
        };
    }

    /** The delimiter that gives the most rows one same number of fields. */
    private static String sniff(Source source, String usual, int skip) throws IOException {
        TreeMap<Integer, List<String>> byScore = new TreeMap<>();
        for (String candidate :
                Stream.of(usual, "\t", ",", ";", "|", "\1").distinct().toList()) {
            byScore.computeIfAbsent(score(source, candidate, skip), score -> new ArrayList<>())
                    .add(candidate);
        }
        List<String> best = byScore.lastEntry().getValue();
        if (byScore.lastKey() > 0 && best.size() > 1 && !best.get(0).equals("\t")) {
            throw source.error("Both " + quote(best.get(0)) + " and " + quote(best.get(1)) + " split every row evenly."
                    + source.settle("delimiter=" + best.get(0), best.get(1)));
        }
        return best.get(0);
    }

    private static int score(Source source, String delimiter, int skip) throws IOException {
        List<Row> rows = new ArrayList<>();
        int penalty = 0;
        try {
            sample(source, delimiter, skip, rows);
        } catch (SqlException e) {
            penalty = 1; // Quotes are in the wrong places for this delimiter, or in the file.
        }
        Map<Integer, Integer> rowsByWidth = new TreeMap<>();
        rows.forEach(row -> rowsByWidth.merge(row.cells().size(), 1, Integer::sum));
        // Lines of one cell at the top may be titles; further down they show that this is no delimiter.
        long titles = rows.stream().takeWhile(row -> row.cells().size() == 1).count();
        rowsByWidth.computeIfPresent(1, (width, count) -> count - (int) Math.min(titles, 3));
        int errors = penalty;
        return rowsByWidth.entrySet().stream()
                .max(Map.Entry.<Integer, Integer>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .filter(commonest -> commonest.getKey() > 1)
                .map(commonest -> 2 * commonest.getValue() - errors)
                .orElse(0);
    }

    private static void sample(Source source, String delimiter, int skip, List<Row> into) throws IOException {
        try (CsvRows rows = new CsvRows(source, delimiter, skip)) {
            for (Row row = rows.next(); row != null && into.size() < SAMPLE_ROWS; row = rows.next()) {
                into.add(row);
            }
        }
    }
}
