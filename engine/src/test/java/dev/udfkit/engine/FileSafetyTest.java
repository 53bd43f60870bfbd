package dev.udfkit.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FileSafetyTest {
    @RegisterExtension
    final TestSession sql = new TestSession();

    @TempDir
    Path root;

    private Path data;
    private Path allowed;

    @BeforeEach
    void createFiles() throws IOException {
        data = Files.createDirectory(root.resolve("data"));
        allowed = Files.createDirectory(root.resolve("allowed"));
        Files.writeString(data.resolve("rows"), "1\n");
        Files.createSymbolicLink(allowed.resolve("link"), data);
        Files.createSymbolicLink(allowed.resolve("dangling"), data.resolve("new"));
        sql.with(options ->
                options.allowWrite(allowed).map("hdfs://nn/warehouse", root).variable("root", root.toString()));
        sql.run("CREATE TABLE own AS SELECT 5 n");
    }

    private void assertUntouched() throws IOException {
        try (Stream<Path> files = Files.list(data)) {
            assertThat(files).containsExactly(data.resolve("rows"));
        }
        assertThat(data.resolve("rows")).hasContent("1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"${root}/data", "${root}/allowed/../data", "${root}/allowed/link", "hdfs://nn/warehouse/data"})
    void refusesEveryChangeToTheUsersFiles(String path) throws IOException {
        sql.run("CREATE TABLE t (n INT) LOCATION '" + path + "'");
        for (String statement : List.of(
                "TRUNCATE TABLE t",
                "INSERT INTO t VALUES (2)",
                "INSERT OVERWRITE TABLE t SELECT 2",
                "LOAD DATA LOCAL INPATH '${root}/data/rows' OVERWRITE INTO TABLE t",
                "INSERT OVERWRITE DIRECTORY '@' SELECT 2",
                "INSERT OVERWRITE LOCAL DIRECTORY '${root}/data' SELECT 2",
                "INSERT OVERWRITE DIRECTORY '@/new' SELECT 2",
                "LOAD DATA INPATH '@/rows' OVERWRITE INTO TABLE own",
                "EXPORT TABLE own TO '@/new'",
                "dfs -rm -r @",
                "dfs -mv @/rows @/moved",
                "dfs -touchz ${root}/allowed/dangling")) {
            SqlException refusal = sql.failure(statement.replace("@", path));
            assertThat(refusal).as(statement).hasMessageContaining("--allow-write");
            assertUntouched();
        }
        assertThat(sql.run("SELECT t.n + own.n FROM t, own")).containsExactly("6");
        assertThat(sql.run("DROP TABLE t PURGE; SHOW TABLES")).containsExactly("own");
        assertUntouched();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "PURGE"})
    void droppingPartitionsRemovesOnlyTheFilesThatItMay(String how) throws IOException {
        sql.run("""
                CREATE TABLE t (n INT) PARTITIONED BY (d INT);
                ALTER TABLE t ADD PARTITION (d = 1) LOCATION '${root}/data' PARTITION (d = 2) LOCATION '${root}/allowed/two';
                INSERT INTO t PARTITION (d = 2) VALUES (2)""");
        assertThat(sql.run("ALTER TABLE t DROP PARTITION (d > 0) " + how + "; SHOW PARTITIONS t"))
                .isEmpty();
        assertUntouched();
        assertThat(allowed.resolve("two")).doesNotExist();
        assertThat(sql.failure("dfs -rm ${root}/data/rows")).hasMessageContaining("--allow-write");
    }

    @Test
    void aChangedWarehouseOrDatabaseFolderDoesNoHarm() throws IOException {
        sql.run("""
                SET hive.metastore.warehouse.dir=${root};
                SET hive.exec.scratchdir=${root}/data;
                CREATE TABLE data AS SELECT 2 n;
                DROP TABLE data;
                CREATE DATABASE d LOCATION '${root}';
                CREATE TABLE d.data (n INT);
                DROP DATABASE d CASCADE
                """);
        assertUntouched();
    }

    @Test
    void writesWhereItIsAllowed() throws IOException {
        sql.run("INSERT OVERWRITE DIRECTORY 'hdfs://nn/warehouse/allowed/out' SELECT 3");
        assertThat(allowed.resolve("out/000000_0")).hasContent("3");
        sql.run("LOAD DATA INPATH '${root}/allowed/out' INTO TABLE own");
        assertThat(sql.run("SELECT sum(n) FROM own")).containsExactly("8");
        assertThat(allowed.resolve("out/000000_0")).doesNotExist();
    }

    @Test
    void productionStatementsRunUneditedOnAMappedCluster() {
        sql.run("""
                CREATE DATABASE prod LOCATION 'hdfs://nn/warehouse/allowed/prod.db';
                CREATE TABLE prod.t (n INT) PARTITIONED BY (day STRING) STORED AS ORC;
                INSERT OVERWRITE TABLE prod.t SELECT n, '2024-01-01 10:00' FROM own;
                INSERT INTO prod.t PARTITION (day = 'b') VALUES (1);
                ALTER TABLE prod.t RENAME TO prod.u;
                TRUNCATE TABLE prod.u PARTITION (day = 'b');
                CREATE TABLE prod.copy AS SELECT a.n, a.day FROM prod.u a JOIN own b ON a.n = b.n;
                DROP TABLE prod.u
                """);
        assertThat(sql.run("SELECT day, sum(n) FROM prod.copy GROUP BY day")).containsExactly("2024-01-01 10:00\t5");
        assertThat(allowed.resolve("prod.db").toFile().list()).containsExactly("copy");
    }

    @Test
    void clearingAnAllowedFolderDoesNotFollowItsLinks() throws IOException {
        sql.run("INSERT OVERWRITE LOCAL DIRECTORY '${root}/allowed/out' SELECT 3");
        Files.createSymbolicLink(allowed.resolve("out/link"), data);
        sql.run("dfs -rm -r ${root}/allowed/out");
        assertThat(allowed.resolve("out")).doesNotExist();
        assertUntouched();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "CREATE EXTERNAL TABLE t (n INT) LOCATION 's3a://bucket.invalid/t'",
                        "ADD JAR hdfs://other.invalid/f.jar",
                "CREATE EXTERNAL TABLE t (n INT) LOCATION 'hdfs://nn/warehouse2/t'", "dfs -ls hdfs://nn/warehouse/../x"
            })
    void refusesARemotePathThatIsNotMapped(String statement) {
        assertThat(sql.failure(statement)).hasMessageContaining("--map");
    }

    @Test
    void removesItsOwnFolderOnClose() {
        Path folder = sql.engine().folder();
        assertThat(folder.resolve("warehouse/own")).isNotEmptyDirectory();
        sql.close();
        assertThat(folder).doesNotExist();
    }

    @Test
    void aRefusalComesBeforeAnyPartOfAStatementIsWritten() throws IOException {
        sql.run("""
                CREATE TABLE p (n INT) PARTITIONED BY (j STRING, k STRING);
                INSERT INTO p VALUES (2, 'x', 'a'), (3, 'x', 'c');
                ALTER TABLE p ADD PARTITION (j = 'x', k = 'b:') LOCATION '${root}/data'
                """);
        for (String statement : List.of(
                "INSERT OVERWRITE TABLE p VALUES (7, 'x', 'a'), (8, 'x', 'b:'), (9, 'x', 'c')",
                "INSERT INTO p PARTITION (j = 'x', k) VALUES (7, 'a'), (8, 'b:'), (9, 'c')",
                "TRUNCATE TABLE p",
                "FROM own INSERT OVERWRITE LOCAL DIRECTORY '${root}/data' SELECT n INSERT INTO p SELECT n, 'x', 'a'")) {
            assertThat(sql.failure(statement)).as(statement).hasMessageContaining("--allow-write");
            assertThat(sql.run("SELECT n FROM p")).as(statement).containsExactlyInAnyOrder("1", "2", "3");
        }
        assertThat(sql.run("INSERT INTO p VALUES (4, 'x', 'a'), (5, 'y', 'b:'); SELECT sum(n) FROM p"))
                .containsExactly("15");
        assertUntouched();
    }

    @Test
    void analysesAMappedTableWithoutWritingBesideIt() throws IOException {
        assertThat(sql.run("""
                CREATE EXTERNAL TABLE t (n INT) LOCATION 'hdfs://nn/warehouse/data';
                ANALYZE TABLE t COMPUTE STATISTICS;
                ANALYZE TABLE t COMPUTE STATISTICS FOR COLUMNS;
                SHOW TBLPROPERTIES t ('numRows')
                """)).containsExactly("numRows\t1");
        assertUntouched();
    }

    @Test
    void copiesLargeFilesFromAMappedClusterByItself() throws IOException {
        Files.writeString(Files.createDirectory(allowed.resolve("in")).resolve("a"), "1\n");
        Files.writeString(allowed.resolve("in/b"), "2\n");
        sql.run("""
                SET hive.exec.copyfile.maxsize=1;
                SET hive.exec.copyfile.maxnumfiles=0;
                LOAD DATA INPATH 'hdfs://nn/warehouse/allowed/in' INTO TABLE own
                """);
        assertThat(sql.run("SELECT sum(n) FROM own")).containsExactly("8");
    }
}
