package dev.udfkit.processor;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@ExtendWith(Fixtures.Resolver.class)
class AggregateSqlTest {
    private final Fixtures fixtures;

    AggregateSqlTest(Fixtures fixtures) {
        this.fixtures = fixtures;
    }

    @BeforeAll
    static void createTable(Fixtures fixtures) {
        fixtures.sql("""
                CREATE TABLE sales (id int, shop string, n int, word string);
                INSERT INTO sales VALUES (1, 'a', 1, 'one'), (2, 'a', 1, 'two'), (3, 'b', NULL, NULL);
                INSERT INTO sales VALUES (4, 'a', 7, 'two'), (5, 'a', NULL, 'x'), (6, 'a', 3, 'three')""");
    }

    /** Between them, these settings give all four modes. */
    @ParameterizedTest
    @CsvSource({"true,false", "false,false", "true,true"})
    void agreesInEveryPlan(boolean mapSide, boolean skewed) {
        try (var session = fixtures.openSession()) {
            assertThat(session.execute("""
                                    SET hive.map.aggr=%s; SET hive.groupby.skewindata=%s;
                                    SELECT shop, mean(n), mean(n, id), top_k(n), top_k(word, 3), commonest(array(nvl(n, 1))), label(n, '#'),
                                      bits(n), ledger(date_format(date_add('2020-01-01', id), 'yyyy-MM-dd'), n, word)
                                    FROM sales GROUP BY shop""".formatted(mapSide, skewed)).lines())
                    .containsExactlyInAnyOrder(
                            "a\t3.0\t" + 49.0 / 13 + "\t[7,3]\t[\"x\",\"two\",\"two\"]\t[1]\t#5\t3\t"
                                    + "{\"latest\":\"2020-01-07 00:00:00\",\"sum\":\"1.2E-44\","
                                    + "\"words\":[\"one\",\"three\",\"two\",\"two\"]}",
                            "b\tNULL\tNULL\t[]\t[]\t[1]\t#1\t0\tNULL");
        }
    }

    @Test
    void aggregatesNoRows() {
        assertThat(fixtures.sql("SELECT mean(n), top_k(n, 3), label(n, '#'), top_k(n, NULL) FROM sales WHERE id > 9"))
                .containsExactly("NULL\t[]\t#0\tNULL");
    }

    @Test
    void takesDistinctValues() {
        assertThat(fixtures.sql("SELECT mean(DISTINCT n), top_k(DISTINCT word, 3), mean(n) FROM sales"))
                .containsExactly(11.0 / 3 + "\t[\"x\",\"two\",\"three\"]\t3.0");
    }

    @Test
    void followsWindowFrames() {
        String frames = Stream.of(
                        "(n) OVER (ORDER BY id ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW)",
                        "(n) OVER (ORDER BY id ROWS BETWEEN 1 PRECEDING AND 1 FOLLOWING)",
                        "(n) OVER (ORDER BY id ROWS BETWEEN 1 FOLLOWING AND 2 FOLLOWING)",
                        "(n) OVER (ORDER BY id)")
                .map(frame -> "%1$s" + frame)
                .collect(joining(", ", "SELECT id, ", " FROM sales"));
        assertThat(fixtures.sql(frames.formatted("mean")))
                .containsExactlyInAnyOrderElementsOf(fixtures.sql(frames.formatted("avg")));
    }

    @Test
    void neverLosesDistinctInAWindow() {
        String query = "SELECT mean(DISTINCT n) OVER (), mean(n) OVER () FROM sales LIMIT 1";
        assertThatThrownBy(() -> fixtures.sql(query)).hasMessageContaining("SET hive.cbo.enable=false");
        try (var session = fixtures.openSession()) {
            assertThat(session.execute("SET hive.cbo.enable=false; " + query).lines())
                    .containsExactly(11.0 / 3 + "\t3.0");
        }
    }

    @Test
    void takesALiteralArrayOfMixedNumbers() {
        assertThat(fixtures.sql("SELECT count_above(n, array(0.5, 3)) FROM sales"))
                .containsExactly("[4,1]");
    }

    @Test
    void keepsTheResultOfEachRowOfARunningFrame() {
        assertThat(fixtures.sql("""
                        SELECT top_k(n, 3) OVER w, mean(n) OVER w FROM sales
                        WINDOW w AS (PARTITION BY shop ORDER BY id ROWS UNBOUNDED PRECEDING)"""))
                .containsExactlyInAnyOrder(
                        "[1]\t1.0", "[1,1]\t1.0", "[7,1,1]\t3.0", "[7,1,1]\t3.0", "[7,3,1]\t3.0", "[]\tNULL");
    }

    @Test
    void refusesAConstantThatVaries() {
        assertThatThrownBy(() -> fixtures.sql("SELECT top_k(n, id) FROM sales"))
                .hasStackTraceContaining("argument 'k' must be a constant");
    }
}
