package dev.udfkit.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class ExecutionTest {
    @RegisterExtension
    final TestSession sql = new TestSession().seeingTestClasses();

    @Test
    void mergesPartialAggregatesFromSeveralMappersInSeveralReducers() {
        sql.run("CREATE TABLE t AS SELECT n FROM " + TestSession.numbers(5000) + " x");
        sql.run("SET mapreduce.input.fileinputformat.split.maxsize=6000; SET mapreduce.job.reduces=3");
        Map<String, Integer> tasks = new ConcurrentHashMap<>();
        Statement query = Statement.of("SELECT n % 2, avg(n), count(*) FROM t GROUP BY n % 2");
        List<String> rows = sql.session()
                .execute(query, (stage, finished, total) -> tasks.put(stage, finished))
                .lines();
        assertThat(rows).containsExactlyInAnyOrder("0\t2499.0\t2500", "1\t2500.0\t2500");
        assertThat(tasks).containsEntry("Stage-1 map", 3).containsEntry("Stage-1 reduce", 3);
    }

    @Test
    void eachTaskHasItsOwnFunctionAndNoSession() {
        sql.define("place", TestFunctions.Where.class);
        sql.run("CREATE TABLE t AS SELECT n FROM " + TestSession.numbers(5000) + " x");
        sql.run("SET mapreduce.input.fileinputformat.split.maxsize=6000");
        assertThat(
                        sql.run(
                                "SELECT count(DISTINCT i), max(s) FROM (SELECT place('instance') i, place('session') s FROM t) x"))
                .containsExactly("3\tfalse");
    }

    @Test
    void aFunctionThatKryoCannotCopyFailsAsOnACluster() {
        sql.define("uncopyable", TestFunctions.Uncopyable.class);
        sql.run("CREATE TABLE t AS SELECT 1 n");
        assertThat(sql.failure("SELECT sum(uncopyable(n)) FROM t"))
                .hasMessageContainingAll("transient", "names (", "Uncopyable");
    }

    @Test
    void keepsEveryRowOfALargeFileWithAHeaderAndFooter(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("rows"), "n\n" + "1000000\n".repeat(700_000) + "total\n");
        sql.run("CREATE EXTERNAL TABLE t (n STRING) LOCATION '" + folder
                + "' TBLPROPERTIES ('skip.header.line.count'='1', 'skip.footer.line.count'='1')");
        assertThat(sql.run("SELECT n, count(*) FROM t GROUP BY n")).containsExactly("1000000\t700000");
    }

    @Test
    void spillsALargeWindowPartition() {
        sql.run("SET hive.join.cache.size=10");
        assertThat(sql.run("SELECT max(c) FROM (SELECT count(*) OVER () c FROM " + TestSession.numbers(100) + " x) y"))
                .containsExactly("100");
    }

    @Test
    void reportsTheTimeOfEachPhase() {
        Result result =
                sql.session().execute("SELECT n, count(*) FROM " + TestSession.numbers(3) + " x GROUP BY n ORDER BY n");
        result.drain();
        assertThat(result.phases())
                .map(Phase::name)
                .containsExactly("parse", "analyse", "optimise", "Stage-1", "Stage-2", "fetch");
        assertThat(result.phases().get(3).time()).isPositive();
    }

    @Test
    void streamsRowsAndSaysSoWhenAResultWasCutShort() {
        Result first = sql.session().execute("SELECT n FROM " + TestSession.numbers(5000) + " x DISTRIBUTE BY n");
        assertThat(first.next()).isNotNull();
        assertThat(sql.run("SELECT 1")).containsExactly("1");
        assertThatThrownBy(first::drain).hasMessageContaining("closed before its last row");
    }

    @Test
    void theDedupeExampleChoosesItsJoinFromRealSizes() throws IOException {
        sql.session()
                .execute(Files.readString(Path.of("../examples/dedupe.sql")))
                .drain();
        String query = "SELECT city, count(*) FROM latest_orders GROUP BY city";
        List<String> expected = List.of("北京\t2194", "上海\t4386", "未知\t420");
        String plan = String.join("\n", sql.run("EXPLAIN " + query));
        assertThat(plan).contains("Conditional Operator", "Map Join Operator");
        Matcher stages =
                Pattern.compile("(Stage-\\d+) has a backup stage: (Stage-\\d+)").matcher(plan);
        assertThat(stages.find()).isTrue();
        String hashTable = stages.group(1);
        String backup = stages.group(2);

        assertThat(sql.stagesOf(query)).contains(hashTable).doesNotContain(backup);
        assertThat(sql.run(query)).containsExactlyInAnyOrderElementsOf(expected);

        sql.run("SET hive.mapjoin.smalltable.filesize=100");
        assertThat(sql.stagesOf(query)).contains(backup).doesNotContain(hashTable);

        sql.run("RESET;" + leaveNoMemoryForHashTables());
        assertThat(sql.stagesOf(query)).containsSubsequence(hashTable, backup);
        assertThat(sql.run(query)).containsExactlyInAnyOrderElementsOf(expected);
    }

    @Test
    void aMapJoinWithNoBackupStageIsPlannedAgainWhenItDoesNotFit() {
        sql.run("CREATE TABLE t AS SELECT n FROM " + TestSession.numbers(50) + " x;" + leaveNoMemoryForHashTables());
        assertThat(sql.run("SELECT count(*) FROM t a JOIN t b ON a.n = b.n")).containsExactly("50");
    }

    private static String leaveNoMemoryForHashTables() {
        return """
                SET hive.mapjoin.localtask.max.memory.usage=0.000001;
                SET hive.mapjoin.followby.gby.localtask.max.memory.usage=0.000001;
                SET hive.mapjoin.check.memory.rows=10
                """;
    }
}
