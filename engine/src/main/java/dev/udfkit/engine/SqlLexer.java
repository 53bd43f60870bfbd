package dev.udfkit.engine;

import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;

/** Tells code from quoted text and comments, by the rules of Hive's lexer. It accepts any text, in linear time. */
public final class SqlLexer implements Iterator<SqlLexer.Token> {
    public enum Kind {
        SPACE,
        COMMENT,
        HINT,
        STRING,
        QUOTED_NAME,
        WORD,
        NUMBER,
        VARIABLE,
        SEMICOLON,
        SYMBOL
    }

    /**
     * A stretch of the text.
     *
     * @param closed false for quoted text or a block comment that the text ends inside
     */
    public record Token(Kind kind, int start, int end, boolean closed) {
        /** Whether it means nothing to Hive. */
        public boolean isBlank() {
            return closed && (kind == Kind.SPACE || kind == Kind.COMMENT);
        }
    }

    private static final Pattern COMMAND = Pattern.compile(
            "!|(?:set|reset|dfs|source|(?:add|delete|list)\\s+(?:jar|file|archive)s?)\\b", Pattern.CASE_INSENSITIVE);

    private final String text;
    private int at;
    private boolean inStatement;
    private boolean inCommand;

    private SqlLexer(String text) {
        this.text = text;
    }

    /** The tokens in order. Together they cover the whole text. */
    public static Iterable<Token> tokens(String text) {
        return () -> new SqlLexer(text);
    }

    /** Whether a shell should run what was typed, rather than wait for another line. Blank text is complete. */
    public static boolean isComplete(String text) {
        boolean complete = true;
        for (Token token : tokens(text)) {
            if (!token.isBlank()) {
                complete = token.kind() == Kind.SEMICOLON;
            }
        }
        return complete;
    }

    /** Whether a command such as SET or DFS starts here. Its arguments are free text, and never reach the parser. */
    static boolean isCommand(String text, int start) {
        return COMMAND.matcher(text).region(start, text.length()).lookingAt();
    }

    @Override
    public boolean hasNext() {
        return at < text.length();
    }

    @Override
    public Token next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        Token token = scan();
        if (token.kind() == Kind.SEMICOLON) {
            inStatement = false;
            inCommand = false;
        } else if (!inStatement && !token.isBlank()) {
            inStatement = true;
            inCommand = isCommand(text, at);
        }
        at = token.end();
        return token;
    }

    private Token scan() {
        char first = text.charAt(at);
        if (isSpace(first)) {
            return run(Kind.SPACE, SqlLexer::isSpace);
        }
        if (text.startsWith("--", at)) {
            return run(Kind.COMMENT, c -> c != '\n' && c != '\r');
        }
        if (text.startsWith("/*", at) && !isGlob()) {
            return blockComment();
        }
        if (first == '\'' || first == '"' || first == '`') {
            return quoted(first);
        }
        if (isWordPart(first)) {
            return first >= '0' && first <= '9'
                    ? run(Kind.NUMBER, c -> isWordPart(c) || c == '.')
                    : run(Kind.WORD, SqlLexer::isWordPart);
        }
        if (text.startsWith("${", at)) {
            int end = skip(at + 2, c -> isWordPart(c) || c == ':' || c == '.' || c == '-');
            if (text.startsWith("}", end)) {
                return new Token(Kind.VARIABLE, at, end + 1, true);
            }
        }
        int length = text.startsWith("\\;", at) ? 2 : Character.charCount(text.codePointAt(at));
        return new Token(first == ';' ? Kind.SEMICOLON : Kind.SYMBOL, at, at + length, true);
    }

    /** In a command, a slash and a star are part of a path unless they stand apart. */
    private boolean isGlob() {
        return inCommand && !(isSpace(text.charAt(at - 1)) && at + 2 < text.length() && isSpace(text.charAt(at + 2)));
    }

    /** Hive's block comments nest. */
    private Token blockComment() {
        Kind kind = text.startsWith("/*+", at) ? Kind.HINT : Kind.COMMENT;
        int depth = 0;
        for (int i = at; i < text.length(); ) {
            int step = text.startsWith("/*", i) ? 1 : text.startsWith("*/", i) ? -1 : 0;
            depth += step;
            i += step == 0 ? 1 : 2;
            if (depth == 0) {
                return new Token(kind, at, i, true);
            }
        }
        return new Token(kind, at, text.length(), false);
    }

    private Token quoted(char quote) {
        Kind kind = quote == '`' ? Kind.QUOTED_NAME : Kind.STRING;
        for (int i = at + 1; i < text.length(); ) {
            if (kind == Kind.STRING ? text.charAt(i) == '\\' : text.startsWith("``", i)) {
                i += 2;
            } else if (text.charAt(i++) == quote) {
                return new Token(kind, at, i, true);
            }
        }
        return new Token(kind, at, text.length(), false);
    }

    private Token run(Kind kind, IntPredicate part) {
        return new Token(kind, at, skip(at, part), true);
    }

    private int skip(int from, IntPredicate part) {
        int end = from;
        while (end < text.length() && part.test(text.charAt(end))) {
            end++;
        }
        return end;
    }

    private static boolean isWordPart(int c) {
        return c == '_' || Character.isLetterOrDigit(c);
    }

    /** Includes what web pages and editors leave unseen: no-break and zero-width spaces, and byte order marks. */
    private static boolean isSpace(int c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == '\uFEFF' || c == '\u200B';
    }
}
