package dev.udfkit.harness.sql;

import dev.udfkit.engine.Excerpt;
import dev.udfkit.engine.Script;
import dev.udfkit.engine.SqlException;
import dev.udfkit.engine.SqlLexer;
import dev.udfkit.engine.SqlLexer.Token;
import dev.udfkit.engine.Statement;
import dev.udfkit.harness.sql.Step.Kind;
import dev.udfkit.harness.sql.Step.Marker;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Finds the outcome that a test file states for each statement. An outcome that cannot be checked is an error. */
final class TestFileParser {
    static final String ROW = "-->";
    static final String ERROR = "--!";
    static final String OPTION = "--:";
    static final String NO_ROWS = "no rows";

    private final Script script;
    private final String text;

    private TestFileParser(Script script) {
        this.script = script;
        this.text = script.text();
    }

    static List<Step> parse(Script script) {
        return new TestFileParser(script).steps();
    }

    private List<Step> steps() {
        List<Statement> statements = script.statements();
        List<Marker> orphans = markers(
                0, statements.isEmpty() ? text.length() : statements.get(0).start());
        if (!orphans.isEmpty()) {
            throw error(orphans.get(0).start(), "This outcome has no statement before it.");
        }
        List<Step> steps = new ArrayList<>();
        for (int i = 0; i < statements.size(); i++) {
            int from = statements.get(i).end();
            int to = i + 1 < statements.size() ? statements.get(i + 1).start() : text.length();
            steps.add(consistent(new Step(statements.get(i), markers(from, to), lineEnd(from, to))));
        }
        return withoutErrorTexts(steps);
    }

    private List<Marker> markers(int from, int to) {
        List<Marker> markers = new ArrayList<>();
        for (Token token : SqlLexer.tokens(text.substring(from, to))) {
            int start = from + token.start();
            int end = from + token.end();
            if (Stream.of(ROW, ERROR, OPTION).anyMatch(prefix -> text.startsWith(prefix, start))) {
                markers.add(marker(start, end));
            }
        }
        return markers;
    }

    private Marker marker(int start, int end) {
        String rest = text.substring(start + ROW.length(), end);
        if (text.startsWith(ROW, start)) {
            return new Marker(Kind.ROW, rest.startsWith(" ") ? rest.substring(1) : rest, start, end);
        }
        if (text.startsWith(ERROR, start)) {
            return new Marker(Kind.ERROR, rest.strip(), start, end);
        }
        return switch (rest.strip().toLowerCase(Locale.ROOT)) {
            case "ordered" -> new Marker(Kind.ORDERED, "", start, end);
            case NO_ROWS -> new Marker(Kind.NO_ROWS, "", start, end);
            default -> throw error(start, "Unknown outcome. After --: write 'ordered' or 'no rows'.");
        };
    }

    private Step consistent(Step step) {
        if (Stream.of(Kind.ROW, Kind.NO_ROWS, Kind.ERROR).filter(step::has).count() > 1) {
            throw error(step.markers().get(0).start(), "A statement has one outcome: rows, no rows, or a failure.");
        }
        return step;
    }

    /** The end of the semicolon's line or, if the next statement starts on that line, just past the semicolon. */
    private int lineEnd(int from, int to) {
        List<Token> tokens = new ArrayList<>();
        SqlLexer.tokens(text.substring(from, to)).forEach(tokens::add);
        int afterSemicolon = tokens.stream()
                .filter(token -> token.kind() == SqlLexer.Kind.SEMICOLON)
                .mapToInt(Token::end)
                .findFirst()
                .orElse(0);
        for (Token token : tokens) {
            int lineFeed =
                    text.substring(from + token.start(), from + token.end()).indexOf('\n');
            if (token.start() >= afterSemicolon && token.kind() == SqlLexer.Kind.SPACE && lineFeed >= 0) {
                return from + token.start() + lineFeed;
            }
        }
        return to == text.length() ? to : from + afterSemicolon;
    }

    /** An error quotes its source line. An expected text on that line would otherwise always be found in it. */
    private List<Step> withoutErrorTexts(List<Step> steps) {
        char[] chars = text.toCharArray();
        steps.stream()
                .flatMap(step -> step.markers().stream())
                .filter(marker -> marker.kind() == Kind.ERROR)
                .forEach(marker -> Arrays.fill(chars, marker.start(), marker.end(), ' '));
        Script blanked = Script.of(script.name(), new String(chars));
        return steps.stream()
                .map(step -> new Step(
                        new Statement(
                                blanked,
                                step.statement().start(),
                                step.statement().end()),
                        step.markers(),
                        step.lineEnd()))
                .toList();
    }

    private SqlException error(int offset, String sentence) {
        return new SqlException(
                SqlException.Kind.SYNTAX, Excerpt.at(script, offset).render(sentence));
    }
}
