package dev.udfkit.engine;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Run with a 512 MB heap, by the soak profile. */
class LargeDataSoak {
    private static final long ROWS = 20_000_000;

    @RegisterExtension
    final TestSession sql = new TestSession();

    @Test
    void joinsGroupsAndSortsTwentyMillionRows() {
        assertThat(Runtime.getRuntime().maxMemory()).isLessThanOrEqualTo(512L << 20);
        sql.run("CREATE TABLE t STORED AS ORC AS SELECT pmod((a.n * 4000L + b.n) * 7919, " + ROWS
                + ") id, concat('row ', b.n) label FROM " + TestSession.numbers(5000) + " a, "
                + TestSession.numbers(4000) + " b");
        assertThat(sql.run("SELECT count(*), max(b.label) FROM t a JOIN t b ON a.id = b.id + 1"))
                .containsExactly(ROWS - 1 + "\trow 999");
        assertThat(sql.run("SELECT count(*), max(c) FROM (SELECT count(*) c FROM t GROUP BY id DIV 2) x"))
                .containsExactly(ROWS / 2 + "\t2");
        try (Result sorted = sql.session().execute("SELECT id, label FROM t ORDER BY id")) {
            long inPlace = 0;
            for (Row row = sorted.next(); row != null && row.values().get(0).equals(inPlace); row = sorted.next()) {
                inPlace++;
            }
            assertThat(inPlace).isEqualTo(ROWS);
        }
    }
}
