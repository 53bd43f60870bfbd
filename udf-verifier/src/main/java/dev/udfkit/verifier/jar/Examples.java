package dev.udfkit.verifier.jar;

import dev.udfkit.index.FunctionEntry.Example;
import java.util.regex.Pattern;

/** Reads the call of an example, which is an expression or a whole query. */
public final class Examples {
    private static final Pattern QUERY = Pattern.compile("(?i)\\s*(select|with|from)\\b");
    private static final Pattern SORTED = Pattern.compile("(?i)\\b(order|sort)\\s+by\\b");

    private Examples() {}

    public static String query(Example example) {
        String call = example.call().strip().replaceFirst(";$", "");
        return QUERY.matcher(call).lookingAt() ? call : "SELECT " + call;
    }

    /** One call gives its rows in a fixed order, and a query only if it sorts them. */
    public static boolean isOrdered(Example example) {
        return !QUERY.matcher(example.call()).lookingAt()
                || SORTED.matcher(example.call()).find();
    }
}
