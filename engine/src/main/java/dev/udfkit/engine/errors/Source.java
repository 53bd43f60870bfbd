package dev.udfkit.engine.errors;

import dev.udfkit.engine.Excerpt;
import dev.udfkit.engine.Script;
import dev.udfkit.engine.SqlLexer;
import dev.udfkit.engine.Statement;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.apache.hadoop.hive.ql.parse.ASTNode;
import org.apache.hadoop.hive.ql.parse.BaseSemanticAnalyzer;
import org.apache.hadoop.hive.ql.parse.HiveParser;
import org.apache.hadoop.hive.ql.parse.ParseDriver;
import org.apache.hadoop.hive.ql.parse.ParseException;
import org.apache.hadoop.hive.ql.session.SessionState;

/** A statement or a view's definition, with what a message needs to know about its structure. */
final class Source {
    private static final Pattern VARIABLE = Pattern.compile("\\$\\{[^}\\s]+}");

    private final Statement statement;
    private final UnaryOperator<String> substitution;
    private final String sql;
    private final List<ASTNode> nodes = new ArrayList<>();

    /** A table or view that is named in a FROM clause. */
    record Use(String name, String alias, int offset) {}

    Source(Statement statement, UnaryOperator<String> substitution) {
        this.statement = statement;
        this.substitution = substitution;
        this.sql = substitution.apply(statement.code());
        try {
            nodes.add(new ParseDriver().parse(sql, SessionState.get().getConf()).getTree());
        } catch (ParseException | StackOverflowError noTree) {
            return;
        }
        for (int i = 0; i < nodes.size(); i++) {
            for (int child = 0; child < nodes.get(i).getChildCount(); child++) {
                nodes.add((ASTNode) nodes.get(i).getChild(child));
            }
        }
    }

    static Source ofView(String name, String definition) {
        return new Source(
                new Statement(Script.of("view " + name, definition), 0, definition.length()), UnaryOperator.identity());
    }

    /** The text that Hive saw. All offsets are into this. */
    String sql() {
        return sql;
    }

    int offset(int line, int column) {
        return Excerpt.at(Script.of("", sql), line, column).offset();
    }

    /** The place with its line and a caret, then each subquery around it and where that is used. */
    String render(int offset, String sentence) {
        StringBuilder text = new StringBuilder(excerpt(offset).render(sentence));
        List<ASTNode> subqueries = nodes(HiveParser.TOK_SUBQUERY).collect(Collectors.toList());
        Collections.reverse(subqueries);
        for (ASTNode subquery : subqueries) {
            IntSummaryStatistics span = starts((ASTNode) subquery.getChild(0)).summaryStatistics();
            if (span.getMin() <= offset && offset <= span.getMax() && hasOwnAlias(subquery)) {
                String alias = name(subquery.getChild(1));
                int used = subquery.getParent().getType() != HiveParser.TOK_CTE
                        ? start(subquery.getChild(1))
                        : uses().stream()
                                .filter(use -> use.name().equals(alias))
                                .mapToInt(Use::offset)
                                .findFirst()
                                .orElse(start(subquery.getChild(1)));
                text.append("\nThat is inside subquery ")
                        .append(alias)
                        .append(", used at ")
                        .append(excerpt(used).position())
                        .append('.');
            }
        }
        return text.toString();
    }

    /** The parser wraps a UNION in a subquery with an alias that the user never wrote. */
    private static boolean hasOwnAlias(ASTNode subquery) {
        return subquery.getChildCount() > 1 && !name(subquery.getChild(1)).matches("_+u\\d+");
    }

    /** Undoes the effect of variables on an offset; one inside a variable's value gives the variable. */
    private Excerpt excerpt(int offset) {
        int shift = 0;
        for (Matcher variable = VARIABLE.matcher(statement.code());
                variable.find() && variable.start() + shift < offset; ) {
            int length = substitution.apply(variable.group()).length();
            if (offset < variable.start() + shift + length) {
                return Excerpt.at(statement, variable.start());
            }
            shift += length - variable.group().length();
        }
        return Excerpt.at(statement, offset - shift);
    }

    /** The first variable outside quotes that has no value. */
    Optional<MatchResult> unsetVariable() {
        Set<Integer> tokenStarts = tokens().map(SqlLexer.Token::start).collect(Collectors.toSet());
        return VARIABLE.matcher(sql)
                .results()
                .filter(variable -> tokenStarts.contains(variable.start()))
                .findFirst();
    }

    /** The first token that is this word, whatever its case and quotes. */
    OptionalInt find(String word) {
        return tokens().filter(token -> unquoted(token).equalsIgnoreCase(word))
                .mapToInt(SqlLexer.Token::start)
                .findFirst();
    }

    /** The first call of a function. */
    OptionalInt findCall(String function) {
        String simple = function.substring(function.lastIndexOf('.') + 1);
        return tokens().filter(token -> unquoted(token).equalsIgnoreCase(simple)
                        && sql.substring(token.end()).stripLeading().startsWith("("))
                .mapToInt(SqlLexer.Token::start)
                .findFirst();
    }

    private Stream<SqlLexer.Token> tokens() {
        return StreamSupport.stream(SqlLexer.tokens(sql).spliterator(), false);
    }

    private String unquoted(SqlLexer.Token token) {
        return org.apache.commons.lang3.StringUtils.strip(sql.substring(token.start(), token.end()), "`'\"");
    }

    List<Use> uses() {
        return nodes(HiveParser.TOK_TABREF)
                .map(reference -> {
                    ASTNode table = (ASTNode) reference.getChild(0);
                    String name = table.getChildren().stream()
                            .map(part -> name((ASTNode) part))
                            .collect(Collectors.joining("."));
                    org.antlr.runtime.tree.Tree alias = reference.getFirstChildWithType(HiveParser.Identifier);
                    return new Use(name, alias == null ? name : name(alias), start(table.getChild(0)));
                })
                .sorted(Comparator.comparingInt(Use::offset))
                .toList();
    }

    /** The names that select lists give their columns. */
    Stream<String> columnAliases() {
        return nodes(HiveParser.TOK_SELEXPR)
                .filter(item -> item.getChildCount() > 1)
                .map(item -> name(item.getChild(1)));
    }

    /** The class that a CREATE FUNCTION names. */
    Optional<String> functionClass() {
        return nodes(HiveParser.TOK_CREATEFUNCTION)
                .findFirst()
                .map(create -> BaseSemanticAnalyzer.unescapeSQLString(
                        create.getChild(1).getText()));
    }

    private Stream<ASTNode> nodes(int type) {
        return nodes.stream().filter(node -> node.getType() == type);
    }

    private static String name(org.antlr.runtime.tree.Tree node) {
        return BaseSemanticAnalyzer.unescapeIdentifier(node.getText()).toLowerCase(Locale.ROOT);
    }

    private int start(org.antlr.runtime.tree.Tree node) {
        return offset(node.getLine(), node.getCharPositionInLine());
    }

    private IntStream starts(ASTNode root) {
        IntStream.Builder starts = IntStream.builder();
        Deque<ASTNode> pending = new ArrayDeque<>(List.of(root));
        while (!pending.isEmpty()) {
            ASTNode node = pending.pop();
            if (node.getToken() instanceof org.antlr.runtime.CommonToken token
                    && token.getInputStream() != null
                    && token.getLine() > 0) {
                starts.add(token.getStartIndex());
            }
            for (int child = 0; child < node.getChildCount(); child++) {
                pending.push((ASTNode) node.getChild(child));
            }
        }
        return starts.build();
    }
}
