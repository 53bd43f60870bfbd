package dev.udfkit.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class IsolationTest {
    private static final String DEFINE =
            "CREATE TEMPORARY FUNCTION ver AS 'demo.Version'; CREATE FUNCTION total AS 'demo.Total'";

    @RegisterExtension
    final TestSession sql = new TestSession();

    @RegisterExtension
    final TestSession other = new TestSession();

    @TempDir
    Path folder;

    @Test
    void enginesShareNothing() throws IOException {
        sql.run("ADD JAR " + TestJars.versioned(folder.resolve("f.jar"), 1) + ";" + DEFINE
                + "; CREATE TABLE t (n INT); SET team=a");
        assertThat(other.run("SHOW TABLES")).isEmpty();
        assertThat(other.run("SET team")).containsExactly("team is undefined");
        assertThat(other.failure("SELECT ver(1)")).hasMessageContaining("Invalid function");
        assertThat(other.failure("SELECT total(1)")).hasMessageContaining("Invalid function");
        assertThat(other.failure(DEFINE)).hasMessageContaining("not in any added jar");
        other.run("ADD JAR " + TestJars.versioned(folder.resolve("g.jar"), 2) + ";" + DEFINE);
        assertThat(other.run("SELECT total(1)")).containsExactly("2");
        assertThat(sql.run("SELECT total(1)")).containsExactly("1");
    }

    @Test
    void sessionsShareTablesAndPermanentFunctionsOnly() throws IOException {
        Path jar = TestJars.versioned(folder.resolve("f.jar"), 1);
        sql.run("CREATE FUNCTION total AS 'demo.Total' USING JAR '" + jar
                + "'; CREATE TABLE t AS SELECT 1 n; CREATE TEMPORARY TABLE mine (n INT)");
        try (Session second = sql.engine().openSession()) {
            assertThat(second.execute("SELECT total(n) FROM t").lines()).containsExactly("1");
            assertThat(second.execute("SHOW TABLES").lines()).containsExactly("t");
        }
    }

    @Test
    void anAddedJarSeesNeitherUdfkitNorUnpackagedClasses() {
        assertThat(sql.failure("CREATE TEMPORARY FUNCTION f AS '" + TestFunctions.Picky.class.getName() + "'"))
                .hasMessageContaining("not in any added jar");
        assertThat(sql.failure("CREATE TEMPORARY FUNCTION f AS 'dev.udfkit.runtime.PlainValues'"))
                .hasMessageContaining("not in any added jar");
    }

    @Test
    void anAddedJarCanLogThroughWhatHadoopShips() throws IOException {
        Path jar = TestJars.build(folder.resolve("f.jar"), """
                public class Logs extends UDF {
                    public String evaluate() {
                        return org.apache.log4j.Logger.getLogger("a").getName() + org.slf4j.LoggerFactory.getLogger("b").isTraceEnabled();
                    }
                }""");
        assertThat(sql.run("ADD JAR " + jar + "; CREATE TEMPORARY FUNCTION logs AS 'demo.Logs'; SELECT logs()"))
                .containsExactly("afalse");
    }

    @Test
    void aRebuiltJarRunsItsNewCodeInEveryKindOfStage() throws IOException {
        Path jar = TestJars.versioned(folder.resolve("f.jar"), 1);
        sql.run("ADD JAR " + jar + ";" + DEFINE + "; CREATE TABLE t AS SELECT 1 n");
        for (int version = 1; version <= 3; version++) {
            for (String query : List.of(
                    "SELECT ver(n) FROM t",
                    "SELECT sum(ver(n)) FROM t",
                    "SELECT ver(count(*)) FROM t GROUP BY n",
                    "SELECT total(n) FROM t",
                    "SELECT b.v FROM t a LEFT JOIN (SELECT n, ver(n) v FROM t) b ON a.n = b.n")) {
                assertThat(sql.run(query)).as(query).containsExactly(String.valueOf(version));
            }
            TestJars.versioned(jar, version + 1);
            assertThat(sql.run("SELECT total(n) FROM t")).containsExactly(String.valueOf(version));
            sql.run("ADD JAR " + jar);
        }
    }

    @Test
    void eightThreadsGiveTheSerialAnswers() throws Exception {
        String setUp = "CREATE TABLE t AS SELECT n FROM " + TestSession.numbers(3000)
                + " x; SET hive.fetch.task.conversion=none";
        List<String> queries = List.of(
                "SELECT n FROM t LIMIT 1", "SELECT count(*), sum(n) FROM t WHERE n >= 0",
                "SELECT n FROM t ORDER BY n DESC LIMIT 2", "SELECT count(*) FROM t a JOIN t b ON a.n = b.n + 1");
        sql.run(setUp);
        List<List<String>> serial = queries.stream().map(sql::run).toList();
        ExecutorService pool = Executors.newFixedThreadPool(8);
        List<Callable<Object>> clients = new ArrayList<>();
        for (int client = 0; client < 8; client++) {
            int offset = client;
            clients.add(Executors.callable(() -> {
                try (TestSession own = new TestSession()) {
                    own.run(setUp);
                    for (int i = offset; i < offset + 12; i++) {
                        assertThat(own.run(queries.get(i % 4))).isEqualTo(serial.get(i % 4));
                    }
                }
            }));
        }
        try {
            for (Future<Object> client : pool.invokeAll(clients)) {
                client.get();
            }
        } finally {
            pool.shutdown();
        }
    }
}
