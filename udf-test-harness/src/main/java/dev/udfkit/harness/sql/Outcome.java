package dev.udfkit.harness.sql;

import dev.udfkit.engine.Column;
import dev.udfkit.engine.Excerpt;
import dev.udfkit.engine.Result;
import dev.udfkit.engine.Row;
import dev.udfkit.engine.Session;
import dev.udfkit.engine.SqlException;
import dev.udfkit.harness.sql.Step.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a step's statement really did.
 *
 * @param lineCount how many lines it printed, of which {@code lines} may hold only the first
 * @param fetched whether it was a query that ran without a task
 */
record Outcome(
        Step step,
        List<Column> columns,
        List<String> lines,
        long lineCount,
        boolean fetched,
        @Nullable SqlException error) {
    private static final Pattern LINE_END = Pattern.compile("\r\n|\r|\n");

    /** A result this much larger than expected is counted rather than kept. */
    private static final int SURPLUS_KEPT = 10_000;

    static Outcome run(Step step, Session session, boolean keepAllLines) {
        long kept = keepAllLines ? Long.MAX_VALUE : (long) step.markers().size() + SURPLUS_KEPT;
        List<String> lines = new ArrayList<>();
        long count = 0;
        try (Result result = session.execute(step.statement())) {
            for (Row row = result.next(); row != null; row = result.next()) {
                for (String line : LINE_END.split(row.text(), -1)) {
                    if (++count <= kept) {
                        lines.add(line);
                    }
                }
            }
            return new Outcome(step, result.columns(), lines, count, Fetches.wasFetch(step.statement(), result), null);
        } catch (SqlException e) {
            return new Outcome(step, List.of(), List.of(), 0, false, e);
        }
    }

    /** Whether it is of a kind that returns rows. */
    boolean query() {
        return lineCount > 0 || !columns.isEmpty();
    }

    /** Whether it failed in a way that no test can mean, so that the rest of the file would only add noise. */
    boolean isFatal() {
        return error != null
                && (error.kind() == SqlException.Kind.CONNECTION
                        || error.kind() == SqlException.Kind.CANCELLED
                        || !step.has(Kind.ERROR));
    }

    /** How it differs from what the file states. */
    Optional<String> mismatch() {
        List<String> wanted = step.texts(Kind.ERROR);
        if (error != null) {
            String message = String.valueOf(error.getMessage());
            if (isFatal()) {
                return Optional.of(message.startsWith(step.statement().script().name()) ? message : report(message));
            }
            return wanted.stream()
                    .filter(text -> !message.contains(text))
                    .findFirst()
                    .map(text -> report("It failed, but the message lacks \"" + text + "\".") + "\n"
                            + message.indent(2).stripTrailing());
        }
        if (!wanted.isEmpty()) {
            return Optional.of(report("It should fail with \"" + wanted.get(0) + "\", but it succeeded."));
        }
        return step.markers().isEmpty() ? Optional.empty() : rowMismatch(step.texts(Kind.ROW));
    }

    /** The comment lines that state this outcome. */
    List<String> asComments() {
        if (error != null) {
            String place = Pattern.quote(step.statement().script().name()) + ":\\d+:\\d+: ";
            String first =
                    String.valueOf(error.getMessage()).lines().findFirst().orElse("");
            return List.of(TestFileParser.ERROR + " " + first.replaceFirst(place, ""));
        }
        if (query() && lines.isEmpty()) {
            return List.of(TestFileParser.OPTION + " " + TestFileParser.NO_ROWS);
        }
        return lines.stream().map(line -> TestFileParser.ROW + " " + line).toList();
    }

    private Optional<String> rowMismatch(List<String> expected) {
        RowDiff<String> diff = RowDiff.of(expected, lines, this::comparable);
        if (!diff.isEmpty()) {
            boolean whole = lineCount == lines.size();
            return Optional.of(report("The rows differ: expected " + expected.size() + ", got " + lineCount + ".")
                    + (whole ? list("missing", "-", diff.missing()) : "")
                    + list(
                            whole ? "unexpected" : "unexpected among the first " + lines.size(),
                            "+",
                            diff.unexpected()));
        }
        return IntStream.range(0, step.has(Kind.ORDERED) ? expected.size() : 0)
                .filter(i -> !comparable(expected.get(i)).equals(comparable(lines.get(i))))
                .mapToObj(i -> report("The rows are right, but their order differs from row " + (i + 1) + ".")
                        + list("expected", "-", expected.subList(i, expected.size()))
                        + list("got", "+", lines.subList(i, lines.size())))
                .findFirst();
    }

    private String comparable(String line) {
        return FloatSpelling.shortest(line, columns);
    }

    private String report(String sentence) {
        return Excerpt.at(step.statement(), 0).render(sentence);
    }

    private static String list(String title, String sign, List<String> rows) {
        StringBuilder text = new StringBuilder(rows.isEmpty() ? "" : "\n  " + title + " (" + rows.size() + "):");
        rows.stream().limit(RowDiff.SHOWN).forEach(row -> text.append("\n  " + sign + " " + visible(row)));
        return text + (rows.size() > RowDiff.SHOWN ? "\n  ... and " + (rows.size() - RowDiff.SHOWN) + " more" : "");
    }

    private static String visible(String row) {
        String shown = row.replaceAll("[\\p{Cc}&&[^\t]]", "\uFFFD");
        return row.isEmpty()
                ? "(an empty line)"
                : row.equals(row.stripTrailing()) ? shown : shown + "| (ends in white space)";
    }
}
