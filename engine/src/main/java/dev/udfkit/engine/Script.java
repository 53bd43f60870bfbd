package dev.udfkit.engine;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** HiveQL text, and the name that errors give it. */
public record Script(String name, String text) {
    public static Script of(String name, String text) {
        return new Script(name, text);
    }

    public static Script read(Path file) throws IOException {
        return of(file.toString(), Files.readString(file));
    }

    public List<Statement> statements() {
        String code = SqlLexer.blankComments(text);
        List<Statement> statements = new ArrayList<>();
        int start = 0;
        for (int end : SqlLexer.statementEnds(code)) {
            String part = code.substring(start, end);
            if (!part.isBlank()) {
                int first = end - part.stripLeading().length();
                statements.add(new Statement(this, first, first + part.strip().length()));
            }
            start = end + 1;
        }
        return statements;
    }
}
