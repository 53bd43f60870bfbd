package dev.udfkit.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.udfkit.engine.SqlLexer.Token;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** HiveQL text, and the name that errors give it. */
public record Script(String name, String text) {
    /** Takes text exactly as it is, as a client sends it. */
    public static Script of(String name, String text) {
        return new Script(name, text);
    }

    /** Reads a file as {@link #decode} does. */
    public static Script read(Path file) throws IOException {
        return decode(file.toString(), Files.readAllBytes(file));
    }

    /**
     * Takes the bytes of a saved or piped script. A byte order mark is dropped, and every line ends in a line feed.
     *
     * @throws SqlException with the position, if the bytes are not UTF-8
     */
    public static Script decode(String name, byte[] bytes) {
        CharBuffer decoded = CharBuffer.allocate(bytes.length);
        boolean malformed =
                UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes), decoded, true).isError();
        String text = withLineFeeds(decoded.flip().toString());
        // UTF-16 without a byte order mark is well-formed UTF-8, with a zero beside each letter.
        int zero = text.substring(0, Math.min(2, text.length())).indexOf(0);
        if (malformed || zero >= 0) {
            Script readable = of(name, withLineFeeds(new String(bytes, UTF_8)));
            throw new SqlException(
                    SqlException.Kind.SYNTAX,
                    Excerpt.at(readable, zero >= 0 ? zero : text.length())
                            .render("This text is not UTF-8. Save it again with the encoding UTF-8."));
        }
        return of(name, text);
    }

    private static String withLineFeeds(String saved) {
        String text = saved.startsWith("\uFEFF") ? saved.substring(1) : saved;
        return text.replace("\r\n", "\n").replace('\r', '\n');
    }

    /** Splits at semicolons. It never fails: {@link Statement#code} reports what is wrong with a statement. */
    public List<Statement> statements() {
        List<Statement> statements = new ArrayList<>();
        int start = -1;
        int end = -1;
        for (Token token : SqlLexer.tokens(text)) {
            if (token.kind() == SqlLexer.Kind.SEMICOLON) {
                if (start >= 0) {
                    statements.add(new Statement(this, start, end));
                }
                start = -1;
            } else if (!token.isBlank()) {
                start = start < 0 ? token.start() : start;
                end = token.end();
            }
        }
        if (start >= 0) {
            statements.add(new Statement(this, start, end));
        }
        return statements;
    }
}
