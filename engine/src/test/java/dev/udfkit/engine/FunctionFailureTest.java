package dev.udfkit.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FunctionFailureTest {
    @RegisterExtension
    final TestSession sql = new TestSession().seeingTestClasses();

    @BeforeEach
    void defineFunctions() {
        sql.define("picky", TestFunctions.Picky.class);
        sql.define("picky_total", TestFunctions.PickyTotal.class);
        sql.define("picky_batch", TestFunctions.PickyBatch.class);
        sql.define("picky_rows", TestFunctions.PickyRows.class);
        sql.run("CREATE TABLE t STORED AS ORC AS SELECT n, concat('r', n) label FROM " + TestSession.numbers(9) + " x");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '#', commentCharacter = '\0', quoteCharacter = '"', textBlock = """
            fetch # SELECT picky(n, label) FROM t # picky(7, 'r7')
            one of two calls # SELECT picky(n + 10, 'a'), picky(n, 'b') FROM t # picky(7, 'b')
            vectorized mapper # SELECT sum(picky(n, label)) FROM t # picky(7, 'r7')
            row mapper # SET hive.vectorized.execution.enabled=false; SELECT sum(picky(n, label)) FROM t # picky(7, 'r7')
            reducer # SELECT picky(max(n), label) FROM t GROUP BY label # picky(7, 'r7')
            hash table # SELECT count(*) FROM t a LEFT JOIN t b ON a.n = picky(b.n, 'small') # picky(7, 'small')
            aggregate # SELECT picky_total(n) FROM t # picky_total(7)
            window # SELECT picky_total(n) OVER (ORDER BY n) FROM t # picky_total(7)
            after a rank # SET hive.vectorized.execution.ptf.enabled=true; SELECT picky_batch(n + 1 - rank() OVER (PARTITION BY label ORDER BY n)) FROM t # picky_batch(7)
            after a partition # SET hive.vectorized.execution.ptf.enabled=true; SELECT picky_batch(max(n) OVER (PARTITION BY label)) FROM t # picky_batch(7)
            table function # SELECT v FROM t LATERAL VIEW picky_rows(n) x AS v # picky_rows(7)
            after a table function # SELECT picky(v, 'x') FROM t LATERAL VIEW explode(array(n)) x AS v # picky(7, 'x')
            planning # SELECT picky(7, 'literal') # picky
            """)
    void showsTheCallAndItsOwnFrames(String stage, String query, String call) {
        SqlException failure = sql.failure(query);
        assertThat(failure.kind()).isEqualTo(SqlException.Kind.FUNCTION);
        assertThat(failure)
                .hasMessageContaining("Function " + call)
                .hasMessageContaining("failed: java.lang.IllegalArgumentException: unlucky")
                .hasMessageContaining("at dev.udfkit.engine.TestFunctions.refuseSeven(TestFunctions.java:")
                .hasMessageNotContaining("Operator.")
                .hasCauseInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void findsTheRowThatFailedInABatch() {
        assertThat(sql.failure("SELECT sum(picky_batch(n)) FROM t"))
                .hasMessageContaining("Function picky_batch(7) failed");
    }

    @Test
    void blamesEndlessRecursionOnTheFunction(@TempDir Path folder) throws IOException {
        Path jar = TestJars.build(
                folder.resolve("f.jar"),
                "public class Deep extends UDF { public int evaluate(int n) { return evaluate(n) + 1; } }");
        sql.run("ADD JAR " + jar + "; CREATE TEMPORARY FUNCTION deep AS 'demo.Deep'");
        Map.of(
                        "SELECT deep(1)", "overflowed the stack, in demo.Deep.evaluate",
                        "SELECT abs(n), deep(n + 5) FROM t", "Function deep(5) failed",
                        "SELECT sum(deep(n)) FROM t", "Function deep(0) failed")
                .forEach((query, message) -> assertThat(sql.failure(query))
                        .hasMessageContaining(message)
                        .hasCauseInstanceOf(StackOverflowError.class));
    }

    @Test
    void aFailedWriteLeavesEveryTableAsItWas() {
        sql.run("CREATE TABLE a AS SELECT 1 n; CREATE TABLE b AS SELECT 2 n");
        sql.failure(
                "FROM t INSERT OVERWRITE TABLE a SELECT n INSERT OVERWRITE TABLE b SELECT picky(max(n), '') GROUP BY label");
        sql.failure("CREATE TABLE c AS SELECT picky(n, '') FROM t");
        assertThat(sql.run("SELECT * FROM a UNION ALL SELECT * FROM b")).containsExactlyInAnyOrder("1", "2");
        assertThat(sql.run("SHOW TABLES")).containsExactly("a", "b", "t");
    }
}
