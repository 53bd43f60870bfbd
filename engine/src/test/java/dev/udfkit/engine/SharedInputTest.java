package dev.udfkit.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tez gives each scan a reader of its own. Here one mapper serves all the scans of a stage, and many files. */
class SharedInputTest {
    @RegisterExtension
    final TestSession sql = new TestSession();

    @TempDir
    Path root;

    @BeforeEach
    void nameTheFolder() {
        sql.with(options -> options.variable("root", root.toString()));
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(root.resolve(name).getParent());
        Files.writeString(root.resolve(name), text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"PARQUET", "ORC", "AVRO"})
    void whatOneScanLeavesOutStillReachesAnother(String format) {
        sql.run("CREATE TABLE t STORED AS " + format + " AS SELECT n, named_struct('a', n + 10, 'b', n + 20) s FROM "
                + TestSession.numbers(3) + " x");
        assertThat(sql.run("SELECT n FROM t WHERE n = 1 UNION ALL SELECT n FROM t"))
                .containsExactlyInAnyOrder("1", "0", "1", "2");
        assertThat(sql.run("SELECT s.a FROM t UNION ALL SELECT s.b FROM t WHERE n = 1"))
                .containsExactlyInAnyOrder("10", "11", "12", "21");
        assertThat(sql.run("""
                SET hive.auto.convert.join=false;
                SELECT a.s, b.s.b FROM t a LEFT JOIN t b ON a.n = b.n AND b.n = 1
                """))
                .containsExactlyInAnyOrder(
                        "{\"a\":10,\"b\":20}\tNULL", "{\"a\":11,\"b\":21}\t21", "{\"a\":12,\"b\":22}\tNULL");
    }

    @Test
    void tablesOverOneFolderKeepTheirOwnColumns() throws IOException {
        write("rows", "1,a\n2,b\n");
        sql.run("""
                CREATE EXTERNAL TABLE parsed (n INT, s STRING)
                ROW FORMAT DELIMITED FIELDS TERMINATED BY ',' LOCATION '${root}';
                CREATE EXTERNAL TABLE raw (s STRING) LOCATION '${root}'
                """);
        assertThat(sql.run("SELECT s FROM parsed UNION ALL SELECT s FROM raw"))
                .containsExactlyInAnyOrder("a", "b", "1,a", "2,b");
        assertThat(sql.run("SELECT p.s, r.s FROM parsed p JOIN raw r ON p.n = substr(r.s, 1, 1)"))
                .containsExactlyInAnyOrder("a\t1,a", "b\t2,b");
        assertThat(root.resolve("rows")).exists();
    }

    @Test
    void aTableInsideAnothersFolderGetsItsOwnRows() throws IOException {
        write("k=a/rows", "1\n");
        write("k=b/rows", "2\n");
        sql.run("""
                CREATE EXTERNAL TABLE whole (n INT) LOCATION '${root}';
                CREATE EXTERNAL TABLE parts (n INT) PARTITIONED BY (k STRING) LOCATION '${root}';
                MSCK REPAIR TABLE parts
                """);
        assertThat(sql.run("SELECT n, '-' FROM whole UNION ALL SELECT n, k FROM parts"))
                .containsExactlyInAnyOrder("1\t-", "2\t-", "1\ta", "2\tb");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void oneMapperReadsManyPartitionsWithHeadersAndFooters(boolean vectorized) throws IOException {
        for (int k = 1; k <= 40; k++) {
            write("k=" + k + "/rows", "100\n" + k + "\n100\n");
        }
        sql.run("SET hive.vectorized.execution.enabled=" + vectorized);
        sql.run("""
                CREATE EXTERNAL TABLE t (n INT) PARTITIONED BY (k INT) LOCATION '${root}'
                TBLPROPERTIES ('skip.header.line.count'='1', 'skip.footer.line.count'='1');
                MSCK REPAIR TABLE t
                """);
        List<Integer> tasks = new CopyOnWriteArrayList<>();
        Statement query = Statement.of("SELECT count(*), sum(n), sum(abs(n - k)) FROM t");
        assertThat(sql.session()
                        .execute(query, (stage, done, total) -> tasks.add(total))
                        .lines())
                .containsExactly("40\t820\t0");
        assertThat(tasks).containsOnly(1);
        assertThat(sql.run("""
                CREATE TABLE copy PARTITIONED BY (k) STORED AS ORC AS SELECT n, k FROM t;
                SET hive.input.format=org.apache.hadoop.hive.ql.io.HiveInputFormat;
                SELECT count(*), sum(n), sum(abs(n - k)) FROM copy
                """)).containsExactly("40\t820\t0");
    }

    @Test
    void aClustersSplitSizesDoNotClashWithTheEngines() throws IOException {
        write("rows", IntStream.range(0, 700_000).mapToObj(Integer::toString).collect(Collectors.joining("\n")));
        assertThat(sql.run("""
                SET mapred.max.split.size=256000000;
                SET mapred.min.split.size.per.node=100000000;
                SET mapred.min.split.size.per.rack=100000000;
                CREATE EXTERNAL TABLE t (n INT) LOCATION '${root}';
                SELECT count(*) FROM t
                """)).containsExactly("700000");
    }
}
