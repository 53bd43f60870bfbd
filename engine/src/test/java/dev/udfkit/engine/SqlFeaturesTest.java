package dev.udfkit.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SqlFeaturesTest {
    private static final String PEOPLE = """
            CREATE TABLE people (id INT, name STRING, city STRING);
            INSERT INTO people VALUES (1, 'ann', 'oslo'), (2, 'bo', 'oslo'), (3, 'cy', NULL);
            """;

    @RegisterExtension
    final TestSession sql = new TestSession();

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"TEXTFILE", "ORC", "PARQUET", "AVRO", "JSONFILE", "RCFILE", "SEQUENCEFILE"})
    void storesAndReadsEachFormat(String format) {
        sql.run("CREATE TABLE t STORED AS " + format + " AS SELECT 1 n, '中文' s, array(1.5D) a, map('k', 2) m");
        assertThat(sql.run("SELECT * FROM t")).containsExactly("1\t中文\t[1.5]\t{\"k\":2}");
        assertThat(sql.run("SELECT s, sum(n) FROM t GROUP BY s")).containsExactly("中文\t1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', commentCharacter = '\0', quoteCharacter = '"', textBlock = """
            SELECT a.name, b.name FROM people a JOIN people b ON a.city = b.city AND a.id < b.id # ann bo
            SELECT name, rank() OVER (PARTITION BY city ORDER BY id DESC) FROM people WHERE id < 3 # ann 2|bo 1
            SELECT c FROM people LATERAL VIEW explode(split(name, 'n')) x AS c WHERE c <> '' # a|bo|cy
            SELECT city, count(*) FROM people WHERE id < 3 GROUP BY city GROUPING SETS (city, ()) # NULL 2|oslo 2
            SELECT id FROM people EXCEPT SELECT id FROM people WHERE city IN (SELECT max(city) FROM people) # 3
            WITH c AS (SELECT max(id) m FROM people) SELECT x.m + y.m + z.m + w.m FROM c x, c y, c z, c w # 12
            SELECT count(DISTINCT id), count(DISTINCT id, city) FROM people # 3 3
            SELECT x, count(*) FROM (SELECT id * 1.0 IN (1.5, 22.25, 3) x FROM people) t GROUP BY x # false 2|true 1
            SELECT max(TIMESTAMP '2020-01-01 00:00:00.000001') FROM people WHERE id > 0 # 2020-01-01 00:00:00.000001
            """)
    void answersQueries(String query, String rows) {
        sql.run(PEOPLE);
        assertThat(sql.run(query)).map(row -> row.replace('\t', ' ')).containsExactlyInAnyOrder(rows.split("\\|", -1));
    }

    @Test
    void givesTypedValuesAndTheTextOfHiveCli() {
        try (Result result =
                sql.session().execute("SELECT 1.50 d, DATE '2020-02-29' day, NULL n, 'NULL' s, array(1) a")) {
            assertThat(result.columns())
                    .map(Column::type)
                    .containsExactly("decimal(2,1)", "date", "void", "string", "array<int>");
            Row row = result.next();
            assertThat(row.values())
                    .containsExactly(new BigDecimal("1.5"), LocalDate.of(2020, 2, 29), null, "NULL", List.of(1));
            assertThat(row.text()).isEqualTo("1.5\t2020-02-29\tNULL\tNULL\t[1]");
        }
    }

    @Test
    void anInsertHasNoColumns() {
        assertThat(sql.session().execute(PEOPLE).columns()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "TEMPORARY"})
    void prunesAndDropsPartitions(String kind) {
        sql.run("CREATE " + kind + " TABLE t (n INT) PARTITIONED BY (day INT, city STRING)");
        sql.run("INSERT INTO t VALUES (1, 9, 'a'), (2, 10, 'b'), (3, 10, 'c')");
        assertThat(sql.run("SELECT n FROM t WHERE day > 9 AND upper(city) = 'B'"))
                .containsExactly("2");
        sql.run("ALTER TABLE t DROP PARTITION (city >= 'c')");
        assertThat(sql.run("SHOW PARTITIONS t")).containsExactlyInAnyOrder("day=9/city=a", "day=10/city=b");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', commentCharacter = '\0', quoteCharacter = '"', textBlock = """
            city IS NULL # NULL
            city IS NOT NULL # 4
            day IS NULL OR day < 10 # 4
            city <> 'a' AND day > 9 # 2
            day <> 9 # 2
            upper(city) <> 'A' # NULL
            """)
    void treatsThePartitionForNullAsStockHiveDoes(String condition, String sum) {
        sql.run("CREATE TABLE t (n INT) PARTITIONED BY (day INT, city STRING)");
        sql.run("INSERT INTO t VALUES (1, 9, 'a'), (2, 10, NULL), (3, NULL, 'a')");
        assertThat(sql.run("SELECT sum(n) FROM t WHERE " + condition)).containsExactly(sum);
    }

    @Test
    void refusesATimeZoneThatLaterStatementsCouldNotUse() {
        assertThat(sql.failure("SET TIME ZONE 'Asia/Tokyo'")).hasMessageContaining("time zone");
        assertThat(sql.run("SET TIME ZONE Asia/Tokyo; SELECT from_unixtime(0)")).containsExactly("1970-01-01 09:00:00");
    }

    @Test
    void renamesATableWithItsPartitionsStatisticsAndKeys() {
        sql.run("""
                CREATE DATABASE shop;
                CREATE TABLE t (n INT, PRIMARY KEY (n) DISABLE NOVALIDATE) PARTITIONED BY (p INT);
                INSERT INTO t VALUES (1, 1), (5, 1);
                ANALYZE TABLE t COMPUTE STATISTICS FOR COLUMNS;
                ALTER TABLE t RENAME TO shop.u
                """);
        assertThat(sql.run("SELECT * FROM shop.u")).containsExactly("1\t1", "5\t1");
        assertThat(sql.run("DESCRIBE FORMATTED shop.u PARTITION (p = 1) n"))
                .anyMatch(line -> line.matches("max\\s+5\\s*"));
        assertThat(sql.run("DESCRIBE FORMATTED shop.u")).anyMatch(line -> line.contains("Primary Key"));
        assertThat(sql.run("SHOW CREATE TABLE shop.u")).contains("  `n` int)");
        assertThat(sql.run("EXPLAIN SELECT n, count(*) FROM shop.u GROUP BY n")).contains("STAGE PLANS:");
        assertThat(sql.run("DROP DATABASE shop CASCADE; SHOW DATABASES")).containsExactly("default");
    }

    @Test
    void findsPartitionsAndNestedFoldersOnDisk() throws IOException {
        Files.writeString(
                Files.createDirectories(folder.resolve("p=1/HIVE_UNION_SUBDIR_1"))
                        .resolve("rows"),
                "7\n");
        sql.run("CREATE EXTERNAL TABLE t (n INT) PARTITIONED BY (p INT) LOCATION '" + folder
                + "'; MSCK REPAIR TABLE t");
        assertThat(sql.run("SELECT p, sum(n) FROM t GROUP BY p")).containsExactly("1\t7");
    }

    @Test
    void joinsBucketedTablesWithoutLosingRows() {
        sql.run("""
                CREATE TABLE t (k INT) CLUSTERED BY (k) SORTED BY (k) INTO 2 BUCKETS;
                INSERT INTO t VALUES (1), (2), (2), (3);
                SET hive.optimize.bucketmapjoin.sortedmerge=true;
                SET hive.auto.convert.join.noconditionaltask.size=1
                """);
        assertThat(sql.run("SELECT count(*) FROM (SELECT k, count(*) c FROM t GROUP BY k) a JOIN t b ON a.k = b.k"))
                .containsExactly("4");
    }

    @Test
    void runsMacrosAndMultiInserts() {
        sql.run(PEOPLE + """
                CREATE TEMPORARY MACRO twice(x INT) 2 * x;
                CREATE TABLE low (n INT); CREATE TABLE high (n INT);
                FROM people INSERT INTO low SELECT twice(id) WHERE id < 2 INSERT INTO high SELECT max(id)
                """);
        assertThat(sql.run("SELECT * FROM low UNION ALL SELECT * FROM high")).containsExactlyInAnyOrder("2", "3");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void transformsWithAnAddedScriptAndItsData() throws IOException {
        Path script = Files.writeString(
                folder.resolve("greet.sh"), "#!/bin/sh\nwhile read name; do echo \"$(cat word) $name\"; done\n");
        Path word = Files.writeString(folder.resolve("word"), "hi");
        sql.run(PEOPLE + "ADD FILE " + script + " " + word);
        assertThat(sql.run("SELECT TRANSFORM (name) USING 'greet.sh' AS line FROM people WHERE id = 1"))
                .containsExactly("hi ann");
        assertThat(sql.run("SELECT TRANSFORM (name) USING 'sh greet.sh' AS line FROM people WHERE id = 2"))
                .containsExactly("hi bo");
        assertThat(script.toFile().canExecute()).isFalse();
    }

    @Test
    void aTableDeclaredTransactionalLoadsAndAnswers() {
        sql.run("""
                SET hive.support.concurrency=true;
                SET hive.txn.manager=org.apache.hadoop.hive.ql.lockmgr.DbTxnManager;
                SET hive.execution.engine=tez;
                CREATE TABLE a (n INT) STORED AS ORC TBLPROPERTIES ('transactional'='true');
                CREATE TRANSACTIONAL TABLE b STORED AS ORC AS SELECT 2 n;
                INSERT INTO a VALUES (1)
                """);
        assertThat(sql.run("SELECT a.n + b.n FROM a, b")).containsExactly("3");
    }

    @Test
    void readsJsonWithTheSerdeOfHCatalog() throws IOException {
        Files.writeString(folder.resolve("rows"), "{\"n\": 4}\n");
        sql.run("CREATE EXTERNAL TABLE t (n INT) ROW FORMAT SERDE 'org.apache.hive.hcatalog.data.JsonSerDe' LOCATION '"
                + folder + "'");
        assertThat(sql.run("SELECT n FROM t")).containsExactly("4");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "UPDATE people SET id = 1",
                "DELETE FROM people",
                "SHOW LOCKS",
                "GRANT SELECT ON people TO USER u",
                "!ls",
                "SET system:a=b",
                "CREATE TABLE h (n INT) STORED BY 'org.apache.hadoop.hive.hbase.HBaseStorageHandler'",
                "CREATE TABLE i (n INT) STORED BY ICEBERG"
            })
    void refusesWhatIsOutOfScope(String statement) {
        sql.run(PEOPLE);
        assertThat(sql.failure(statement).kind()).isEqualTo(SqlException.Kind.UNSUPPORTED);
    }

    @Test
    void resetReturnsToTheSettingsThatTheEngineWasGiven() {
        sql.with(options -> options.set("team", "a").variable("n", "5"));
        assertThat(sql.run("SET team=b; SELECT '${hiveconf:team}', ${n}")).containsExactly("b\t5");
        assertThat(sql.run("RESET; SET team")).containsExactly("team=a");
    }

    @Test
    void settingsCannotPointItAtARealCluster() {
        sql.with(options -> options.set("hive.metastore.uris", "thrift://metastore.invalid:9083")
                .set("fs.defaultFS", "hdfs://nn.invalid"));
        assertThat(sql.run(PEOPLE + "SELECT count(*) FROM people")).containsExactly("3");
    }

    @Test
    void aMaterializedViewIsBuiltAndRebuilt() {
        sql.run("""
                CREATE TABLE sold (n INT) STORED AS ORC TBLPROPERTIES ('transactional'='true');
                INSERT INTO sold VALUES (1), (2);
                CREATE MATERIALIZED VIEW total AS SELECT sum(n) s FROM sold;
                INSERT INTO sold VALUES (4)
                """);
        assertThat(sql.run("SELECT s FROM total")).containsExactly("3");
        assertThat(sql.run("ALTER MATERIALIZED VIEW total REBUILD; SELECT s FROM total"))
                .containsExactly("7");
    }

    @Test
    void listingsKeepTextBeyondAscii(@TempDir Path folder) throws IOException {
        Path jar = TestJars.build(folder.resolve("f.jar"), """
                @Description(name = "f", value = "\\u4e2d\\u6587") public class F extends UDF { public int evaluate() { return 1; } }""");
        assertThat(sql.run("ADD JAR " + jar + "; CREATE TEMPORARY FUNCTION f AS 'demo.F'; DESCRIBE FUNCTION f"))
                .containsExactly("中文");
        assertThat(sql.run("DESCRIBE FUNCTION EXTENDED octet_length"))
                .as("a built-in, garbled as on stock Hive")
                .anyMatch(line -> line.contains("octet_length('HUX8"));
        assertThat(sql.run("CREATE TABLE named (`名` int); SHOW COLUMNS IN named"))
                .singleElement()
                .asString()
                .startsWith("名");
    }
}
