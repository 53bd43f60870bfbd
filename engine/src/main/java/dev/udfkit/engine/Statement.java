package dev.udfkit.engine;

import java.util.List;

/**
 * One statement of a script, without its semicolon.
 *
 * @param start the offset in the script's text of the first character that is not blank or a comment
 * @param end the offset just past its last character
 */
public record Statement(Script script, int start, int end) {
    /** The most characters in one statement. */
    public static final int MAX_LENGTH = 4_000_000;

    /** The deepest that brackets, types and CASE expressions may nest. */
    public static final int MAX_DEPTH = 500;

    /** The most arithmetic and logical operators in one unbracketed expression. */
    public static final int MAX_OPERATORS = 5_000;

    /** A statement that stands alone, as a client sends one. */
    public static Statement of(String sql) {
        List<Statement> statements = Script.of("sql", sql).statements();
        if (statements.size() != 1) {
            throw new SqlException(
                    SqlException.Kind.SYNTAX, "Expected one statement, but found " + statements.size() + ".");
        }
        return statements.get(0);
    }

    /** The text as it was written. */
    public String text() {
        return script.text().substring(start, end);
    }

    /**
     * The text with each comment turned to spaces, so that every other character keeps its place. Hints stay.
     *
     * @throws SqlException if a quote or comment is never closed, if it has typographic punctuation, or if it is past a
     *     limit
     */
    public String code() {
        return StatementCode.of(this);
    }
}
