package dev.udfkit.engine;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Follows how deep a statement's tree gets, since Hive's compiler recurses over it and slows with its square. */
final class Nesting {
    /** At each depth, the operators of the expression so far. A chain of them is a tree as deep as it is long. */
    private final int[] operators = new int[Statement.MAX_DEPTH + 2];

    private int brackets;
    private int cases;
    private int types;
    private String previous = "";

    /** Takes the next token that is not blank, and says which limit it passes, if any. */
    @Nullable
    String add(String token) {
        String word = token.toLowerCase(Locale.ROOT);
        int before = depth();
        switch (word) {
            case "(", "[" -> brackets++;
            case ")", "]" -> brackets = Math.max(0, brackets - 1);
            case "case" -> cases++;
            case "end" -> cases = Math.max(0, cases - 1);
            case "<" -> types += previous.matches("array|map|struct|uniontype") ? 1 : 0;
            case ">" -> types = Math.max(0, types - 1);
            case "+", "-", "*", "/", "%", "&", "^", "~", "and", "or", "not" -> operators[before]++;
            case "|" -> operators[before] += previous.equals("|") ? 0 : 1;
            case ",", "when", "select" -> operators[before] = 0;
            default -> {}
        }
        previous = word;
        if (depth() > before) {
            operators[depth()] = 0;
        }
        if (depth() > Statement.MAX_DEPTH) {
            return "Brackets, types and CASE expressions nest deeper here than the limit of " + Statement.MAX_DEPTH
                    + ".";
        }
        return operators[before] > Statement.MAX_OPERATORS
                ? "This expression chains more operators than the limit of " + Statement.MAX_OPERATORS
                        + ". For a long list of values, use IN or a table."
                : null;
    }

    private int depth() {
        return brackets + cases + types;
    }
}
