package dev.udfkit.cli.remote;

import dev.udfkit.engine.Excerpt;
import dev.udfkit.engine.SqlException;
import dev.udfkit.engine.SqlLexer;
import dev.udfkit.engine.Statement;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Keeps a test on a real server from changing anything outside its scratch database. A test that is harmless on the
 * local engine, such as one that starts with {@code DROP TABLE IF EXISTS sales.orders}, is not so there.
 */
final class ScratchGuard {
    private static final String OBJECT = "(?:table|view|function|index)(?: if(?: not)? exists)?";

    /** A variable may hold a database's name as well as a table's. */
    private static final String ELSEWHERE = " (?:\\S+ \\. |(?:\\S+ )?\\$ )";

    /** Each is matched against the statement's tokens, in lower case, with a space after each. */
    private static final List<Rule> RULES = List.of(
            new Rule("^use ", "leaves it"),
            new Rule("^(?:create|drop|alter) (?:remote )?(?:database|schema|catalog|connector) ", "changes a database"),
            new Rule("^(?:create|drop|alter) (?:\\w+ ){0,4}?" + OBJECT + ELSEWHERE, "names another database"),
            new Rule(
                    "^(?:truncate|update|delete from|analyze|msck(?: repair)?)(?: table)?" + ELSEWHERE,
                    "names another database"),
            new Rule(
                    "\\b(?:into(?: table)?|overwrite(?: table)?|rename to|with table)" + ELSEWHERE,
                    "names another database"),
            new Rule("\\blocation ' |\\boverwrite (?:local )?directory ", "names a folder, which it could change"),
            new Rule("^load data inpath ", "moves files"),
            new Rule("^(?:dfs|export|import|repl|grant|revoke|kill|abort|\\$) ", "acts outside it"));

    private record Rule(Pattern pattern, String reason) {
        Rule(String pattern, String reason) {
            this(Pattern.compile(pattern), reason);
        }
    }

    private ScratchGuard() {}

    static void check(Statement statement) {
        String words = words(statement.text()).replaceFirst("^explain analyze ", "");
        for (Rule rule : RULES) {
            if (rule.pattern().matcher(words).find()) {
                throw new SqlException(
                        SqlException.Kind.REFUSED,
                        Excerpt.at(statement, 0)
                                .render("On a server, a test may change only its scratch database, and this statement "
                                        + rule.reason() + "."));
            }
        }
    }

    private static String words(String text) {
        StringBuilder words = new StringBuilder();
        for (SqlLexer.Token token : SqlLexer.tokens(text)) {
            String word = text.substring(token.start(), token.end());
            words.append(
                    switch (token.kind()) {
                        case SPACE, COMMENT, HINT -> "";
                        case STRING -> "' ";
                        case VARIABLE -> "$ ";
                        case QUOTED_NAME -> word.contains(".") || word.contains("${") ? "name . name " : "name ";
                        case NUMBER -> word.replace(".", " . ") + " ";
                        case WORD, SEMICOLON, SYMBOL -> word.toLowerCase(Locale.ROOT) + " ";
                    });
        }
        return words.toString();
    }
}
