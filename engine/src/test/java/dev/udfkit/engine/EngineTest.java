package dev.udfkit.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class EngineTest {
    @Test
    void runsStatementsWithAVariable() {
        try (Engine engine = Engine.open(EngineOptions.defaults().variable("day", "2024-01-01"));
                Session session = engine.openSession()) {
            session.execute("CREATE TABLE t AS SELECT '${day}' AS day, 2 AS n");
            List<String> rows =
                    session.execute("SELECT day, sum(n) FROM t GROUP BY day").lines();
            assertThat(rows).containsExactly("2024-01-01\t2");
        }
    }
}
