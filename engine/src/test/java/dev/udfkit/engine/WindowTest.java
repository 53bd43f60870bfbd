package dev.udfkit.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WindowTest {
    private static final String VECTORIZED = "SET hive.vectorized.execution.ptf.enabled=true; ";
    private static final String BY_ROWS = "SET hive.vectorized.execution.ptf.enabled=false; ";

    @RegisterExtension
    final TestSession sql = new TestSession();

    /** Partitions and keys span several batches, and each column has NULLs. */
    @BeforeEach
    void createTable() {
        sql.run("""
                CREATE TABLE t AS SELECT n, if(n % 97 = 0, NULL, n % 2) part, if(n % 11 = 0, NULL, n DIV 2300) coarse,
                  if(n % 13 = 0, NULL, cast(n / 8 AS decimal(9, 3))) price, if(n % 7 = 0, NULL, concat('名', n % 50)) label
                FROM""" + TestSession.numbers(5000) + " x");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SELECT n, label, rank() OVER (PARTITION BY part ORDER BY coarse DESC) FROM t",
                "SELECT n, price, sum(price) OVER (PARTITION BY part ORDER BY coarse) FROM t",
                "SELECT n, label, sum(n) OVER (PARTITION BY label ORDER BY n RANGE BETWEEN 200 PRECEDING AND CURRENT ROW) FROM t",
                "SELECT price, count(*) OVER (PARTITION BY price) FROM t",
                "SELECT n, price, count(label) OVER (PARTITION BY part), min(price) OVER (PARTITION BY coarse) FROM t",
                "SELECT * FROM (SELECT t.*, row_number() OVER (PARTITION BY label ORDER BY n DESC) r FROM t) x WHERE r = 1",
                "SELECT r, count(*) FROM (SELECT dense_rank() OVER (PARTITION BY part ORDER BY label) r FROM t) x GROUP BY r"
            })
    void theVectorizedOperatorGivesTheRowsOfTheOther(String query) {
        assertThat(plan(query, VECTORIZED)).contains("VectorPTFOperator");
        List<String> vectorized = sorted(query);
        assertThat(plan(query, BY_ROWS)).doesNotContain("VectorPTFOperator");
        assertThat(vectorized).isNotEmpty().isEqualTo(sorted(query));
    }

    @ParameterizedTest
    @ValueSource(strings = {"hive.vectorized.execution.enabled", "hive.vectorized.execution.reduce.enabled"})
    void followsHivesSettings(String setting) {
        assertThat(plan("SELECT rank() OVER (ORDER BY n) FROM t", VECTORIZED, "SET " + setting + "=false; "))
                .contains("PTF Operator")
                .doesNotContain("VectorPTFOperator");
    }

    /** Stock Hive 4.1.0 gives the same wrong rows with its default settings. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            first_value(n) OVER (ORDER BY n RANGE BETWEEN 1 PRECEDING AND CURRENT ROW) | 9 | 0
            lag(part) OVER (PARTITION BY part ORDER BY n) | 0 | 8
            """)
    void theVectorizedOperatorsFaultsShowOnlyOnRequest(String call, String right, String wrong) {
        String query = "SELECT w FROM (SELECT n, " + call + " w FROM t) x WHERE n = 10";
        assertThat(sql.run(query)).containsExactly(right);
        assertThat(sql.run(VECTORIZED + query)).containsExactly(wrong);
    }

    private List<String> sorted(String query) {
        return sql.run(query).stream().sorted().toList();
    }

    private String plan(String query, String... settings) {
        return String.join("\n", sql.run(String.join("", settings) + "EXPLAIN VECTORIZATION DETAIL " + query));
    }
}
