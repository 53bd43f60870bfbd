package dev.udfkit.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ErrorMessagesTest {
    @RegisterExtension
    final TestSession sql = new TestSession();

    @BeforeEach
    void createTablesAndViews() {
        sql.run("""
                CREATE TABLE sales (id INT, name STRING, amount DOUBLE);
                CREATE VIEW doubled AS SELECT id,
                  amount * 2 AS twice FROM sales;
                CREATE VIEW report AS SELECT d.twice FROM doubled d WHERE d.id > 0;
                SET hive.metastore.disallow.incompatible.col.type.changes=false
                """);
    }

    @Test
    void givesThePlaceTheLineAndACaret() {
        assertThat(sql.failure("SELECT 1;\n-- it's a comment\nSELECT id,\n  s.nmae FROM sales s"))
                .hasMessage("""
                sql:4:5: Invalid column reference 'nmae'. Did you mean name?
                    s.nmae FROM sales s
                      ^""");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', commentCharacter = '\0', quoteCharacter = '"', textBlock = """
            SELECT uper(name) FROM sales # sql:1:8: Invalid function uper. Did you mean upper?
            SELECT upper(name) OVER () FROM sales # It exists, but only an aggregate or a window function takes OVER.
            SELECT * FROM sale # sql:1:15: Table not found 'sale'. Did you mean sales?
            SELECT * FORM sales # sql:1:10: Syntax error: missing EOF at 'FORM' near '*'.
            SET hive.exec.paralel=true # Did you mean hive.exec.parallel?
            SELECT 1, ${day} # sql:1:11: Variable ${day} is not set.
            SET hivevar:x=id + id + id; SELECT ${x}, amont FROM sales # sql:1:42: Invalid table alias or column reference 'amont'
            SELECT * FROM (SELECT nope FROM sales) q # That is inside subquery q, used at sql:1:40.
            WITH c AS (SELECT nope FROM sales) SELECT * FROM c # That is inside subquery c, used at sql:1:50.
            CREATE TABLE sales (n INT) # sql:1:1: Table hive.default.sales already exists.
            CREATE TEMPORARY FUNCTION f AS 'java.lang.String' # sql:1:32: Class java.lang.String is not a function
            CREATE TABLE t (n INT) ROW FORMAT SERDE 'a.Serde' # sql:1:41: Class a.Serde is not in any added jar.
            ADD JAR /no/such.jar # /no/such.jar does not exist.
            """)
    void namesTheCause(String script, String message) {
        assertThat(sql.failure(script)).hasMessageContaining(message).hasMessageNotContaining("return code");
    }

    @Test
    void followsNestedViewsToADroppedColumn() {
        sql.run("ALTER TABLE sales REPLACE COLUMNS (id INT, name STRING)");
        assertThat(sql.failure("SELECT * FROM report r").getMessage().lines().filter(line -> !line.startsWith(" ")))
                .containsExactly(
                        "view doubled:2:11: Invalid column reference 'amount'.",
                        "view report:1:25: View doubled is used here as d.",
                        "sql:1:15: View report is used here as r.");
    }

    @Test
    void findsTheViewThatAChangedTypeBroke() {
        sql.run("CREATE VIEW outermost AS SELECT * FROM report x; ALTER TABLE sales CHANGE id id ARRAY<INT>");
        assertThat(sql.failure("SELECT * FROM outermost o").getMessage())
                .startsWith("view report:1:")
                .containsSubsequence(
                        "Column sales.id has changed from int to array<int>.",
                        "View report is used here as x.",
                        "sql:1:15: View outermost is used here as o.");
    }

    @Test
    void namesAMissingClassAndWhoWantedIt(@TempDir Path folder) throws IOException {
        sql.run("ADD JAR "
                + TestJars.build(
                        folder.resolve("f.jar"),
                        "public class Unpacked { static int one() { return 1; } }",
                        "public class Eager extends UDF { static int n = Unpacked.one(); public int evaluate() { return n; } }",
                        "public class Late extends UDF { public int evaluate(int n) { return Unpacked.one(); } }"));
        assertThat(sql.failure("CREATE TEMPORARY FUNCTION f AS 'demo.Eager'"))
                .hasMessageContaining("Class demo.Eager needs demo.Unpacked");
        assertThat(sql.failure("CREATE TEMPORARY FUNCTION f AS 'other.Eagre'"))
                .hasMessageContaining("Did you mean demo.Eager?");
        sql.run("CREATE TEMPORARY FUNCTION late AS 'demo.Late'; INSERT INTO sales VALUES (1, 'a', 1)");
        assertThat(sql.failure("SELECT sum(late(id)) FROM sales"))
                .hasMessageContaining("late(1) failed: Class demo.Late needs demo.Unpacked");
    }

    @Test
    void runsALongChainOfConditions() {
        String condition = IntStream.range(0, 1000).mapToObj(n -> "id = " + n).collect(Collectors.joining(" OR "));
        assertThat(sql.run("SELECT count(*) FROM sales WHERE " + condition)).containsExactly("0");
    }

    @Test
    void variablesThatReferToEachOtherGetAPlace() {
        sql.run("SET hivevar:x=a${y}; SET hivevar:y=b${x}");
        assertThat(sql.failure("SELECT '${y}'")).hasMessageContaining(":1:8: Variable substitution depth");
    }

    @Test
    void aUnionIsNotCalledASubquery() {
        assertThat(sql.failure("SELECT 1 UNION ALL SELECT nope FROM (SELECT 1 n) x"))
                .hasMessageContaining("nope")
                .hasMessageNotContaining("subquery");
    }
}
