package dev.udfkit.cli.server;

import dev.udfkit.engine.SqlLexer;
import java.util.Locale;

/** Says whether a statement will return rows, which the handle of an asynchronous one must tell before it has run. */
final class Forecast {
    private Forecast() {}

    static boolean returnsRows(String sql) {
        String first = "";
        boolean inserts = false;
        for (SqlLexer.Token token : SqlLexer.tokens(sql)) {
            if (token.kind() == SqlLexer.Kind.WORD) {
                String word = sql.substring(token.start(), token.end()).toLowerCase(Locale.ROOT);
                first = first.isEmpty() ? word : first;
                inserts |= word.equals("insert");
            }
        }
        return switch (first) {
            case "select", "values", "show", "describe", "desc", "explain", "list", "dfs" -> true;
            case "with", "from" -> !inserts;
            case "set" -> !sql.contains("=");
            default -> false;
        };
    }
}
