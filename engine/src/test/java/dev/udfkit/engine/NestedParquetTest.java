package dev.udfkit.engine;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NestedParquetTest {
    @RegisterExtension
    final TestSession sql = new TestSession();

    @BeforeEach
    void scanInAStage() {
        sql.run("SET hive.fetch.task.conversion=none");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            array(1, NULL, 3)                        | [1,null,3]
            map(CAST(0.25 AS decimal(9, 3)), 1)      | {0.25:1}
            map(1, CAST(NULL AS int))                | {1:null}
            named_struct("a", int(NULL), "b", 2)     | {"a":null,"b":2}
            """)
    void aNestedValueComesBackAsItWasWritten(String value, String printed) {
        sql.run("CREATE TABLE t STORED AS PARQUET AS SELECT 1 id, " + value + " nested");
        assertThat(sql.run("SELECT nested FROM t WHERE id = 1")).containsExactly(printed);
    }

    /** Stock Hive 4.1.0 gives the same wrong row with its default settings. */
    @Test
    void theVectorizedReadersFaultShowsOnlyOnRequest() {
        sql.run("CREATE TABLE t STORED AS PARQUET AS SELECT array(1, NULL) nested");
        sql.run("SET hive.vectorized.execution.enabled=true");
        assertThat(sql.run("SELECT nested FROM t")).containsExactly("[1,0]");
        sql.run("RESET hive.vectorized.execution.enabled");
        assertThat(sql.run("SELECT nested FROM t")).containsExactly("[1,null]");
    }

    @Test
    void deeperNestingGoesByRowsOnRequestToo() {
        sql.run("CREATE TABLE t STORED AS PARQUET AS SELECT array(array(1, NULL)) deep");
        sql.run("SET hive.vectorized.execution.enabled=true");
        assertThat(sql.run("SELECT deep FROM t")).containsExactly("[[1,null]]");
    }

    @Test
    void aScanOfTheOtherColumnsStaysVectorized() {
        sql.run("""
                CREATE TABLE t PARTITIONED BY (part) STORED AS PARQUET
                AS SELECT array(array(1)) deep, 7 id, map(1, 2) pairs, 'x' label, 3 part""");
        String query = "SELECT id + part, label FROM t WHERE id > 0";
        assertThat(sql.run("EXPLAIN " + query)).anyMatch(line -> line.contains("Execution mode: vectorized"));
        assertThat(sql.run(query)).containsExactly("10\tx");
        assertThat(sql.run("SELECT count(*) FROM t WHERE part + rand() > 0")).containsExactly("1");
    }
}
