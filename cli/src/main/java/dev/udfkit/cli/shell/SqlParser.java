package dev.udfkit.cli.shell;

import dev.udfkit.engine.SqlLexer;
import java.util.List;
import org.jline.reader.CompletingParsedLine;
import org.jline.reader.EOFError;
import org.jline.reader.ParsedLine;
import org.jline.reader.Parser;

/** Tells JLine whether Enter ends the input, and which word the cursor is in. */
final class SqlParser implements Parser {
    @Override
    public ParsedLine parse(String line, int cursor, ParseContext context) {
        if (context == ParseContext.ACCEPT_LINE
                && !SqlLexer.isComplete(line)
                && !Shell.COMMAND.matcher(line).matches()) {
            throw new EOFError(-1, -1, "The statement has no semicolon yet");
        }
        int start = Math.min(cursor, line.length());
        while (start > 0 && (Character.isLetterOrDigit(line.charAt(start - 1)) || line.charAt(start - 1) == '_')) {
            start--;
        }
        return new Word(line, cursor, line.substring(start, Math.min(cursor, line.length())));
    }

    @Override
    public boolean isEscapeChar(char character) {
        return false;
    }

    /** The part of a name that stands before the cursor. */
    private record Word(String line, int cursor, String word) implements CompletingParsedLine {
        @Override
        public int wordCursor() {
            return word.length();
        }

        @Override
        public int wordIndex() {
            return 0;
        }

        @Override
        public List<String> words() {
            return List.of(word);
        }

        @Override
        public CharSequence escape(CharSequence candidate, boolean complete) {
            return candidate;
        }

        @Override
        public int rawWordCursor() {
            return word.length();
        }

        @Override
        public int rawWordLength() {
            return word.length();
        }
    }
}
