package dev.udfkit.examples;

import static dev.udfkit.harness.UdfAssertions.assertThat;
import static dev.udfkit.harness.UdfAssertions.row;

import dev.udfkit.harness.SqlSession;
import dev.udfkit.harness.SqlTest;
import java.time.LocalDateTime;
import java.util.List;

class VisitsTest {
    private static final LocalDateTime NINE = LocalDateTime.of(2024, 5, 1, 9, 0);

    record Click(String person, LocalDateTime clicked) {}

    @SqlTest
    void aLongerPauseStartsANewVisit(SqlSession sql) {
        sql.table(
                "clicks",
                List.of(
                        new Click("ada", NINE.plusMinutes(61)),
                        new Click("ada", NINE),
                        new Click("ada", NINE.plusMinutes(30)),
                        new Click("lin", NINE)));

        sql.execute("CREATE TABLE people AS SELECT person, collect_list(clicked) AS times FROM clicks GROUP BY person");

        assertThat(sql.query("SELECT person, started, events FROM people LATERAL VIEW sessionize(times, 30) visits"))
                .hasRows(row("ada", NINE, 2), row("ada", NINE.plusMinutes(61), 1), row("lin", NINE, 1));
    }
}
