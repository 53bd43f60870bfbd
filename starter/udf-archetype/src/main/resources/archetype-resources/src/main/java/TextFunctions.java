package ${package};

import dev.udfkit.annotation.Example;
import dev.udfkit.annotation.ScalarFunction;
import dev.udfkit.annotation.TableFunction;
import java.util.function.Consumer;

public final class TextFunctions {
    private TextFunctions() {}

    /**
     * Cuts text to a width.
     *
     * @param text the text to cut
     * @param width the most characters to keep
     */
    @ScalarFunction("clip")
    @Example(call = "clip('hello', 2)", result = "he")
    public static String clip(String text, int width) {
        int kept = Math.min(Math.max(width, 0), text.codePointCount(0, text.length()));
        return text.substring(0, text.offsetByCodePoints(0, kept));
    }

    /**
     * Gives a row for each word.
     *
     * @param text words with spaces between them
     */
    @TableFunction("tokens")
    @Example(
            call = "tokens('to be')",
            result = {"0\tto", "1\tbe"})
    public static void tokens(String text, Consumer<Token> out) {
        int position = 0;
        for (String word : text.split(" ")) {
            if (!word.isEmpty()) {
                out.accept(new Token(position++, word));
            }
        }
    }

    /** A row of {@code tokens}. */
    public static final class Token {
        public final int position;
        public final String word;

        public Token(int position, String word) {
            this.position = position;
            this.word = word;
        }
    }
}
