package dev.udfkit.engine;

import dev.udfkit.engine.SqlException.Kind;
import dev.udfkit.engine.SqlLexer.Token;
import java.util.Locale;
import java.util.regex.Pattern;

/** Readies a statement's text for Hive, and refuses what Hive's parser would explain badly or not survive. */
final class StatementCode {
    private static final String CURLY_QUOTES = "‘’‚‛“”„‟′″´";
    private static final String DASHES = "–—−";
    private static final Pattern STATEMENT_END = Pattern.compile(";\\h*(--|\\R)");
    private static final int FULL_WIDTH_OFFSET = '！' - '!';

    private final Statement statement;
    private final String text;
    private final Nesting nesting = new Nesting();

    private StatementCode(Statement statement) {
        this.statement = statement;
        this.text = statement.text();
    }

    static String of(Statement statement) {
        return new StatementCode(statement).build();
    }

    private String build() {
        boolean command = SqlLexer.isCommand(text, 0);
        StringBuilder code = new StringBuilder(text.length());
        for (Token token : SqlLexer.tokens(text)) {
            if (!token.closed()) {
                throw neverClosed(token);
            }
            if (token.end() > Statement.MAX_LENGTH) {
                throw error(
                        Kind.LIMIT,
                        0,
                        "This statement has %,d characters, and the limit is %,d. Load bulk data from a file.",
                        text.length(),
                        Statement.MAX_LENGTH);
            }
            if (token.kind() == SqlLexer.Kind.COMMENT || (token.isBlank() && !command)) {
                for (int i = token.start(); i < token.end(); i++) {
                    code.append(text.charAt(i) == '\n' ? '\n' : ' ');
                }
            } else if (command) {
                checkApostrophe(token);
                code.append(
                        text, text.startsWith("\\;", token.start()) ? token.start() + 1 : token.start(), token.end());
            } else {
                checkPunctuation(token);
                checkDepth(token);
                code.append(text, token.start(), token.end());
            }
        }
        return code.toString();
    }

    private SqlException neverClosed(Token token) {
        if (token.kind() == SqlLexer.Kind.COMMENT || token.kind() == SqlLexer.Kind.HINT) {
            return error(Kind.SYNTAX, token.start(), "This comment is never closed. Each /* needs its own */.");
        }
        char quote = text.charAt(token.start());
        for (int i = token.start(); i < token.end() && text.charAt(i) != '\n'; i++) {
            if (CURLY_QUOTES.indexOf(text.charAt(i)) >= 0) {
                return error(
                        Kind.SYNTAX,
                        i,
                        "The curly quote %c closes nothing. Type a straight %c.",
                        text.charAt(i),
                        quote);
            }
        }
        String what = token.kind() == SqlLexer.Kind.STRING ? "string" : "quoted name";
        return error(Kind.SYNTAX, firstSuspect(token), "This %s is never closed: a %c is missing.", what, quote);
    }

    /** One missing quote turns every later string inside out, so the first that spans lines is the likely fault. */
    private int firstSuspect(Token unclosed) {
        for (Token token : SqlLexer.tokens(text)) {
            if (token.kind() == unclosed.kind()
                    && text.substring(token.start(), token.end()).contains("\n")) {
                return token.start();
            }
        }
        return unclosed.start();
    }

    /** As in {@code SET name=Bob's report;}, where it would swallow every statement up to the next apostrophe. */
    private void checkApostrophe(Token token) {
        if (token.kind() == SqlLexer.Kind.STRING
                && Character.isLetterOrDigit(text.charAt(token.start() - 1))
                && STATEMENT_END
                        .matcher(text)
                        .region(token.start(), token.end())
                        .find()) {
            throw error(
                    Kind.SYNTAX,
                    token.start(),
                    "This quote opens a string that runs on into the next statement. Put the value in quotes of the other kind.");
        }
    }

    private void checkPunctuation(Token token) {
        char mark = text.charAt(token.start());
        if (mark < 128 || token.kind() != SqlLexer.Kind.SYMBOL) {
            return;
        }
        if (CURLY_QUOTES.indexOf(mark) >= 0) {
            throw error(
                    Kind.SYNTAX,
                    token.start(),
                    "%c is a curly quote, as web pages and word processors write. Type a straight ' or \".",
                    mark);
        }
        if (DASHES.indexOf(mark) >= 0) {
            throw error(Kind.SYNTAX, token.start(), "%c is a typographic dash. Type - or, for a comment, --.", mark);
        }
        if (mark >= '！' && mark <= '～') {
            throw error(
                    Kind.SYNTAX,
                    token.start(),
                    "%c is a full-width character. Type %c instead.",
                    mark,
                    mark - FULL_WIDTH_OFFSET);
        }
    }

    private void checkDepth(Token token) {
        String excess = token.isBlank() ? null : nesting.add(text.substring(token.start(), token.end()));
        if (excess != null) {
            throw error(Kind.LIMIT, token.start(), "%s", excess);
        }
    }

    @SuppressWarnings("AnnotateFormatMethod") // Error Prone's annotations are not on the class path.
    private SqlException error(Kind kind, int offset, String sentence, Object... arguments) {
        return new SqlException(
                kind, Excerpt.at(statement, offset).render(String.format(Locale.ROOT, sentence, arguments)));
    }
}
