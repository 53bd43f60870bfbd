package dev.udfkit.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CancelTest {
    private static final String ENDLESS = "SELECT max(a.n + b.n + c.n) FROM t a, t b, t c";

    @RegisterExtension
    final TestSession sql = new TestSession().seeingTestClasses();

    @BeforeEach
    void createTables() {
        sql.run("CREATE TABLE t AS SELECT n FROM " + TestSession.numbers(3000)
                + " x; CREATE TABLE target AS SELECT 1 n");
    }

    @Test
    void cancelStopsAWriteAndLeavesTheTableAndTheSession() {
        Statement write = Statement.of("INSERT OVERWRITE TABLE target " + ENDLESS);
        Progress cancelWhenMapping = (stage, finished, total) -> {
            if (stage.endsWith("map")) {
                sql.session().cancel();
            }
        };
        assertThatThrownBy(() -> sql.session().execute(write, cancelWhenMapping))
                .isInstanceOfSatisfying(
                        SqlException.class, e -> assertThat(e.kind()).isEqualTo(SqlException.Kind.CANCELLED));
        assertThat(sql.run("SELECT * FROM target")).containsExactly("1");
    }

    @ParameterizedTest
    @ValueSource(strings = {ENDLESS, "SELECT TRANSFORM (n) USING 'sleep 600' AS x FROM t"})
    void aTimeOutStopsAQueryAndItsTasks(String query) throws InterruptedException {
        assertThat(sql.failure("SET hive.query.timeout.seconds=2;" + query).kind())
                .isEqualTo(SqlException.Kind.TIMEOUT);
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            if (thread.getName().equals("udfkit-task")) {
                thread.join(60_000);
                assertThat(thread.isAlive()).isFalse();
            }
        }
        assertThat(ProcessHandle.current().children()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SELECT stuck(n) FROM target",
                "SELECT sum(stuck(n)) FROM target",
                "CREATE TEMPORARY FUNCTION f AS 'dev.udfkit.engine.TestFunctions$StuckAtStart'"
            })
    void theSessionOutlivesAFunctionThatNeverReturns(String query) {
        sql.define("stuck", TestFunctions.Stuck.class);
        CompletableFuture<SqlException> running = CompletableFuture.supplyAsync(() -> sql.failure(query));
        TestFunctions.Stuck.ENTERED.acquireUninterruptibly();
        sql.session().cancel();
        try {
            assertThat(running.join().kind()).isEqualTo(SqlException.Kind.CANCELLED);
            assertThat(sql.run("SELECT count(*) FROM t")).containsExactly("3000");
        } finally {
            TestFunctions.Stuck.RELEASED.release();
        }
    }

    @Test
    void aCancelBetweenStatementsDoesNothing() {
        sql.session().cancel();
        assertThat(sql.run("SELECT * FROM target")).containsExactly("1");
    }
}
