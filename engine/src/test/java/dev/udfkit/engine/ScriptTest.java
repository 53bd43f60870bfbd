package dev.udfkit.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.antlr.runtime.Token;
import org.apache.hadoop.hive.ql.parse.ANTLRNoCaseStringStream;
import org.apache.hadoop.hive.ql.parse.BaseSemanticAnalyzer;
import org.apache.hadoop.hive.ql.parse.HiveLexer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScriptTest {
    private static List<String> code(String script) {
        return Script.of("a.sql", script).statements().stream()
                .map(statement -> statement.code().replaceAll(" +", " "))
                .toList();
    }

    @Test
    void splitsOnlyAtSemicolonsInCode() {
        assertThat(code("""
                        -- it's a comment; really
                        select 'a;b', "it's", 'it\\'s;', `x;``y` /* don't; /* nor here; */ stop */ from t;;
                        select /*+ MAPJOIN(b) */ 1 -- no final semicolon"""))
                .containsExactly("select 'a;b', \"it's\", 'it\\'s;', `x;``y` from t", "select /*+ MAPJOIN(b) */ 1");
    }

    @Test
    void commandsKeepGlobsAndEscapedSemicolons() {
        assertThat(code("dfs -ls /data/*; set a=x\\;y /* why; */; set b=“中文”，; add jar /lib/*/f.jar"))
                .containsExactly("dfs -ls /data/*", "set a=x;y", "set b=“中文”，", "add jar /lib/*/f.jar");
    }

    @Test
    void agreesWithHivesLexerOnWhichSemicolonsAreCode() {
        String[] pieces = {"'", "\"", "`", "\\'", ";", "--", "/*", "*/", "\n", "\r", " a ", "'x;'", "/* ; */"};
        Random random = new Random(1);
        int compared = 0;
        for (int i = 0; i < 20_000; i++) {
            StringBuilder text = new StringBuilder("select ");
            random.ints(8, 0, pieces.length).forEach(piece -> text.append(pieces[piece]));
            HiveLexer hive = new HiveLexer(new ANTLRNoCaseStringStream(text.toString()));
            hive.setHiveConf(new org.apache.hadoop.conf.Configuration(false));
            int expected = 0;
            for (Token token = hive.nextToken(); token.getType() != Token.EOF; token = hive.nextToken()) {
                expected += token.getType() == HiveLexer.SEMICOLON ? 1 : 0;
            }
            List<SqlLexer.Token> tokens = new ArrayList<>();
            SqlLexer.tokens(text.toString()).forEach(tokens::add);
            if (hive.getErrors().isEmpty() && tokens.stream().allMatch(SqlLexer.Token::closed)) {
                compared++;
                assertThat(tokens)
                        .as("%s", text)
                        .filteredOn(token -> token.kind() == SqlLexer.Kind.SEMICOLON)
                        .hasSize(expected);
            }
        }
        assertThat(compared).isGreaterThan(1000);
    }

    @Test
    void savedFormsGiveTheCleanScript() {
        String clean = "select 'a\nb'; -- one\nselect 2;\n";
        for (String saved : List.of("\uFEFF" + clean, clean.replace("\n", "\r\n"), clean.replace('\n', '\r'))) {
            assertThat(Script.decode("a.sql", saved.getBytes(UTF_8)).text()).isEqualTo(clean);
        }
        assertThat(code("select\u00A01,\u3000'\u00A0';\uFEFFselect\u200B2"))
                .containsExactly("select 1, '\u00A0'", "select 2");
    }

    @Test
    void otherEncodingsAreRefusedWithThePosition() {
        assertThatThrownBy(() -> Script.decode("a.sql", "select 1;\r\nselect '中';".getBytes(Charset.forName("GBK"))))
                .hasMessageStartingWith("a.sql:2:9: This text is not UTF-8.");
        for (String utf16 : List.of("UTF-16", "UTF-16LE", "UTF-16BE")) {
            assertThatThrownBy(() -> Script.decode("a.sql", "select 1".getBytes(Charset.forName(utf16))))
                    .hasMessageContaining("not UTF-8");
        }
    }

    @Test
    void pastedPunctuationIsNamed() {
        assertThatThrownBy(() -> code("select 1;\nselect ‘a;b’")).hasMessageStartingWith("a.sql:2:8: ‘ is a curly");
        assertThatThrownBy(() -> code("select 'a’;")).hasMessageStartingWith("a.sql:1:10: The curly quote ’");
        assertThatThrownBy(() -> code("select a，b")).hasMessageContaining("Type , instead");
        assertThatThrownBy(() -> code("select 1 – note")).hasMessageContaining("typographic dash");
        assertThat(code("select '“a”' -- it’s fine")).containsExactly("select '“a”'");
    }

    @Test
    void whatIsNeverClosedIsShownWhereItOpens() {
        assertThatThrownBy(() -> code("select 'a, 1;\nselect 'b';"))
                .hasMessageStartingWith("a.sql:1:8: This string is never closed");
        assertThatThrownBy(() -> code("select `a")).hasMessageStartingWith("a.sql:1:8: This quoted name");
        assertThatThrownBy(() -> code("select 1;\n/* rest; select 2;"))
                .hasMessageStartingWith("a.sql:2:1: This comment is never closed");
    }

    @Test
    void anApostropheInASettingSwallowsNoStatement() {
        assertThatThrownBy(() -> code("set name=Bob's report;\nselect 1;\n-- don't\nselect 2;"))
                .hasMessageStartingWith("a.sql:1:13: This quote opens a string");
        assertThat(code("set a='one;\ntwo';\nset b=\"Bob's\"")).containsExactly("set a='one;\ntwo'", "set b=\"Bob's\"");
    }

    @Test
    void aConcatenationCountsAsOneOperator() {
        String chain = "select s" + "||s".repeat(Statement.MAX_OPERATORS);
        assertThat(code(chain)).containsExactly(chain);
        assertThatThrownBy(() -> code(chain + "||s")).hasMessageContaining("chains more operators");
    }

    @Test
    void limitsAreRefused() {
        assertThat(code("select " + "(".repeat(Statement.MAX_DEPTH))).hasSize(1);
        assertThat(code("select " + "-1, (1 + 1) * ".repeat(6000))).hasSize(1);
        assertThat(code("select " + "case when (a) then 1 end,".repeat(5000))).hasSize(1);
        for (String sql : List.of(
                "1+".repeat(5001),
                "array<".repeat(501),
                "(".repeat(100_000),
                "CASE WHEN a THEN ".repeat(501),
                "1,".repeat(2_000_001))) {
            assertThatThrownBy(() -> code("select " + sql))
                    .isInstanceOfSatisfying(
                            SqlException.class, e -> assertThat(e.kind()).isEqualTo(SqlException.Kind.LIMIT))
                    .message()
                    .hasSizeLessThan(500);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "-- note", "select 1;", "select 1; -- note", "select 1;\n/* a */ "})
    void completeInput(String typed) {
        assertThat(SqlLexer.isComplete(typed)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"select 1", "select ';", "select 1 -- ;", "select 1; select", "select 1; /* ;"})
    void incompleteInput(String typed) {
        assertThat(SqlLexer.isComplete(typed)).isFalse();
    }

    @Test
    void caretStandsUnderThePlace() {
        Statement second = Script.of("a.sql", "select 1; select\n\t'中文', oops\nfrom t")
                .statements()
                .get(1);
        assertThat(Excerpt.at(second, 2, 7).render("No such column."))
                .isEqualTo("a.sql:2:8: No such column.\n  \t'中文', oops\n  \t        ^");
        assertThat(Excerpt.at(second, 1, 0).position()).isEqualTo("a.sql:1:11");
        assertThat(Excerpt.at(second, 99, 99).position()).isEqualTo("a.sql:3:7");
    }

    @Test
    void longLinesAreClipped() {
        List<String> lines = Excerpt.at(Script.of("v", "a".repeat(5000) + "X" + "b".repeat(5000)), 5000)
                .render("Here.")
                .lines()
                .toList();
        assertThat(lines.get(1)).hasSizeLessThan(200).startsWith("  ...a").endsWith("b...");
        assertThat(lines.get(2).indexOf('^')).isEqualTo(lines.get(1).indexOf('X'));
    }

    @Test
    void hiveReadsAQuotedStringBackUnchanged() {
        String alphabet = "'\"\\u0123%_${};-/*\n\r\t\0中";
        Random random = new Random(1);
        for (int i = 0; i < 5000; i++) {
            StringBuilder text = new StringBuilder();
            random.ints(i % 9, 0, alphabet.length()).forEach(c -> text.append(alphabet.charAt(c)));
            String literal = SqlText.string(text.toString());
            assertThat(Statement.of(literal).code()).isEqualTo(literal).doesNotContain("${");
            assertThat(BaseSemanticAnalyzer.unescapeSQLString(literal)).isEqualTo(text.toString());
        }
    }
}
