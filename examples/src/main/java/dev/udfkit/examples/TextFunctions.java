package dev.udfkit.examples;

import dev.udfkit.annotation.Example;
import dev.udfkit.annotation.ScalarFunction;
import dev.udfkit.annotation.TableFunction;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

public final class TextFunctions {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}\\p{N}]+(?:['’][\\p{L}\\p{M}\\p{N}]+)*");

    private TextFunctions() {}

    /**
     * Cuts text to a width.
     *
     * @param width the most characters to keep
     */
    @ScalarFunction("clip")
    @Example(call = "clip('hello', 2)", result = "he")
    public static String clip(String text, int width) {
        if (text.codePointCount(0, text.length()) <= width) {
            return text;
        }
        return text.substring(0, text.offsetByCodePoints(0, Math.max(width, 0)));
    }

    /** Cuts text to a width, and adds the suffix if anything was cut. */
    @ScalarFunction("clip")
    @Example(call = "clip('hello', 2, '...')", result = "he...")
    public static String clip(String text, int width, @Nullable String suffix) {
        String clipped = clip(text, width);
        return suffix == null || clipped.length() == text.length() ? clipped : clipped + suffix;
    }

    public record Token(int position, String word) {}

    /** Gives a row for each word of a text, numbered from 0. */
    @TableFunction("tokens")
    @Example(
            call = "tokens('Hello, world!')",
            result = {"0\tHello", "1\tworld"})
    public static void tokens(String text, Consumer<Token> out) {
        var words = WORD.matcher(text);
        for (int position = 0; words.find(); position++) {
            out.accept(new Token(position, words.group()));
        }
    }

    /** Counts the insertions, deletions, replacements and swaps of neighbours that turn one text into another. */
    @ScalarFunction("edit_distance")
    @Example(call = "edit_distance('kitten', 'sitting')", result = "3")
    @Example(call = "edit_distance('form', 'from')", result = "1")
    public static int editDistance(String first, String second) {
        int[] from = first.codePoints().toArray();
        int[] to = second.codePoints().toArray();
        int[] twoAbove = new int[to.length + 1];
        int[] above = new int[to.length + 1];
        int[] row = new int[to.length + 1];
        Arrays.setAll(above, column -> column);
        for (int i = 0; i < from.length; i++) {
            row[0] = i + 1;
            for (int j = 0; j < to.length; j++) {
                int cost = Math.min(Math.min(row[j], above[j + 1]) + 1, above[j] + (from[i] == to[j] ? 0 : 1));
                boolean swapped = i > 0 && j > 0 && from[i] == to[j - 1] && from[i - 1] == to[j];
                row[j + 1] = swapped ? Math.min(cost, twoAbove[j - 1] + 1) : cost;
            }
            int[] spare = twoAbove;
            twoAbove = above;
            above = row;
            row = spare;
        }
        return above[to.length];
    }
}
