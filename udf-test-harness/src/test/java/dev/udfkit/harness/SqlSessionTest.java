package dev.udfkit.harness;

import static dev.udfkit.harness.UdfAssertions.assertThat;
import static dev.udfkit.harness.UdfAssertions.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.udfkit.engine.EngineOptions;
import dev.udfkit.engine.SqlException;
import dev.udfkit.index.FunctionEntry;
import dev.udfkit.index.FunctionIndex;
import java.io.IOException;
import java.math.BigDecimal;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.ql.exec.MapredContext;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SqlSessionTest {
    record Person(int id, String firstName) {}

    enum Size {
        SMALL
    }

    @SuppressWarnings("ArrayRecordComponent") // byte[] is how users write a binary column.
    record Everything(
            String text,
            byte[] bytes,
            double real,
            BigDecimal exact,
            LocalDate date,
            LocalDateTime time,
            Instant instant,
            Size size,
            List<List<String>> nested,
            Map<String, Person> people) {}

    /** Answers differently in a task, as a function does that relies on what only one kind of run gives it. */
    public static final class InTask extends GenericUDF {
        private boolean inTask;

        @Override
        public void configure(MapredContext context) {
            inTask = context.getJobConf().get("mapreduce.task.attempt.id") != null;
        }

        @Override
        public ObjectInspector initialize(ObjectInspector[] arguments) {
            return PrimitiveObjectInspectorFactory.javaBooleanObjectInspector;
        }

        @Override
        public Object evaluate(DeferredObject[] arguments) throws HiveException {
            if (inTask && arguments.length > 1) {
                throw new HiveException("broken in a task");
            }
            return inTask;
        }

        @Override
        public String getDisplayString(String[] children) {
            return "in_task()";
        }
    }

    @TempDir
    Path folder;

    @SqlTest
    void joins(SqlSession sql) {
        sql.table("people", List.of(new Person(1, "Ann"), new Person(2, "Bob")));
        sql.table("orders", "person int, total decimal(6,2)", row(1, 9.5), row(1, 0.5), row(2, null));

        SqlResult result =
                sql.query("SELECT first_name, sum(total) FROM people JOIN orders ON id = person GROUP BY first_name");

        assertThat(result).hasRows(row("Ann", 10), row("Bob", null)).hasColumnTypes("string", "decimal(16, 2)");
    }

    @SqlTest
    void tablesLoseNoValue(SqlSession sql) {
        Object[] rows = {
            new Everything(
                    "a\nb\r\t\1\2\\N,\0😀",
                    new byte[] {0, 10, -1},
                    Double.NaN,
                    new BigDecimal("-0.000000000000000001"),
                    LocalDate.of(1, 1, 1),
                    LocalDateTime.parse("1969-12-31T23:59:59.999999999"),
                    Instant.parse("2024-11-03T08:30:00Z"),
                    Size.SMALL,
                    Arrays.asList(List.of(), List.of(""), null, Arrays.asList("\\N", null)),
                    Map.of("", new Person(1, "NULL"))),
            new Everything(
                    "",
                    new byte[0],
                    1e300,
                    null,
                    null,
                    null,
                    null,
                    null,
                    List.of(),
                    Collections.singletonMap("k", null)),
            new Everything(null, null, 0, null, null, null, null, null, null, null)
        };
        sql.table("t", List.of(rows));
        assertThat(sql.query("SELECT * FROM t")).hasRowsInOrder(rows);
        assertThat(sql.query("SELECT count(text) FROM t")).hasRows(2);
        assertThat(sql.query("SELECT * FROM t").as(Everything.class))
                .usingRecursiveComparison()
                .withComparatorForType(Double::compare, Double.class)
                .isEqualTo(List.of(rows));
    }

    @SqlTest
    void failuresShowATableInWhichNullIsNotText(SqlSession sql) {
        SqlResult result =
                sql.table("t", new Person(1, "NULL"), new Person(2, "张伟")).query("SELECT * FROM t");
        assertThatThrownBy(() -> assertThat(result).hasRows(row(1, null), new Person(2, "张伟"), row(2, "张伟")))
                .isInstanceOf(AssertionError.class)
                .hasMessage("""
                        The rows differ: expected 3, got 2.
                                     | id | first_name |
                          missing    | 1  | NULL       |
                          missing    | 2  | '张伟'     |
                          unexpected | 1  | 'NULL'     |""");
        assertThatThrownBy(() -> assertThat(result).hasRowsInOrder(row(2, "张伟"), row(1, "NULL")))
                .hasMessageContaining("order differs from row 1");
        assertThatThrownBy(() -> assertThat(result).hasNoRows()).hasMessageContaining("expected 0, got 2");
        assertThatThrownBy(() -> assertThat(result).hasRowCount(1)).hasMessageContaining("but got 2");
        assertThatThrownBy(() -> assertThat(result).containsRows(row(3, "x"))).hasMessageContaining("missing");
        assertThat(result).containsRows(row(1L, "NULL")).hasRowCount(2).hasColumnNames("id", "first_name");
        assertThat(sql.query("SELECT 1 / 3")).within(0.001).hasRows(0.333);
    }

    @SqlTest
    void valuesThatDoNotFitAreNamed(SqlSession sql) {
        assertThatThrownBy(() -> sql.table("t", "id tinyint", row(1), row(300))).hasMessageContaining("Row 2 of t");
        assertThatThrownBy(() ->
                        sql.query("SELECT CAST(NULL AS INT) id, 'a' first_name").as(Person.class))
                .hasMessage("Person.id is NULL, which int cannot hold");
        assertThat(sql.table("t", Person.class, List.of())
                        .query("SELECT count(*) FROM t")
                        .as(int.class))
                .containsExactly(0);
    }

    @SqlTest
    void aPlainSelectAlsoRunsInATask(SqlSession sql) {
        sql.function("in_task", InTask.class).table("t", new Person(1, "Ann"));
        assertThatThrownBy(
                        () -> assertThat(sql.query("SELECT in_task(id) FROM t")).hasRows(false))
                .hasMessageContaining("only with hive.fetch.task.conversion=none");
        assertThatThrownBy(() -> sql.query("SELECT in_task(id, id) FROM t"))
                .isInstanceOf(SqlException.class)
                .hasMessageContaining("only with hive.fetch.task.conversion=none");
        assertThat(sql.query("SET hive.fetch.task.conversion").value()).isEqualTo("hive.fetch.task.conversion=more");
    }

    @SqlTest
    void runsAProductionScript(SqlSession sql) throws IOException {
        Path warehouse = Files.createDirectories(folder.resolve("warehouse/words"));
        Files.writeString(warehouse.resolve("part-0"), "it's -- a; b\nother\n");
        Path script = Files.writeString(folder.resolve("job.sql"), """
                CREATE EXTERNAL TABLE words (w string) LOCATION 'hdfs://nn/warehouse/words';
                INSERT OVERWRITE DIRECTORY '${hivevar:out}' SELECT count(*) FROM words;
                SELECT w FROM words WHERE w = "${hivevar:word}";""");
        Path out = Files.createDirectory(folder.resolve("out"));
        sql.map("hdfs://nn/warehouse", warehouse.getParent()).allowWrite(out).execute("SELECT 1");

        SqlResult result = sql.script(script, Map.of("out", out.resolve("count"), "word", "it's -- a; b"));

        assertThat(result).hasRows("it's -- a; b");
        assertThat(out.resolve("count")).isNotEmptyDirectory();
        assertThatThrownBy(() -> sql.allowWrite(folder)).hasMessageContaining("before the session's first");
    }

    @Test
    void indexedFunctionsAreRegisteredInSessionsAndFiles() throws Throwable {
        FunctionEntry entry = new FunctionEntry(
                "indexed",
                List.of("alias"),
                FunctionEntry.Kind.SCALAR,
                InTask.class.getName(),
                "",
                "",
                List.of(),
                List.of());
        Path index = folder.resolve(FunctionIndex.RESOURCE);
        Files.createDirectories(index.getParent());
        Files.writeString(index, FunctionIndex.of(List.of(entry)).toJson());
        Files.writeString(
                folder.resolve("a.sql"), "CREATE TABLE t AS SELECT 1 n;\nSELECT indexed(n) FROM t;\n--> false\n");
        try (URLClassLoader project = new URLClassLoader(
                        new URL[] {folder.toUri().toURL()}, getClass().getClassLoader());
                SqlSession sql = SqlSession.open(EngineOptions.defaults().withProjectClasses(project))) {
            assertThat(sql.query("SELECT alias(1) IS NOT NULL")).hasRows(true);
            List<DynamicTest> tests = SqlTestFiles.in(
                            folder, EngineOptions.defaults().withProjectClasses(project))
                    .toList();
            assertThat(tests).map(DynamicTest::getDisplayName).containsExactly("a.sql");
            assertThatThrownBy(tests.get(0).getExecutable()::execute)
                    .isInstanceOf(AssertionError.class)
                    .hasMessageContainingAll("a.sql:2:1", "+ true", "only with hive.fetch.task.conversion=none");
        }
    }

    @Nested
    @SqlTest
    class OnAClass {
        @BeforeEach
        void load(SqlSession sql) throws IOException {
            sql.table("t", Files.writeString(folder.resolve("t.csv"), "n\n1\n"));
        }

        @ParameterizedTest
        @ValueSource(ints = {2, 3})
        void eachRunIsFresh(int n, SqlSession sql) {
            assertThat(sql.execute("INSERT INTO t VALUES (" + n + ")").query("SELECT n FROM t"))
                    .hasRows(1, n);
        }
    }
}
