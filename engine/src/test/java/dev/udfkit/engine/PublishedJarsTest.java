package dev.udfkit.engine;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class PublishedJarsTest {
    @RegisterExtension
    final TestSession sql = new TestSession();

    @Test
    void runsTheFunctionsOfHiveContrib() {
        sql.run("""
                ADD JAR target/published/hive-contrib.jar;
                CREATE TEMPORARY FUNCTION plus AS 'org.apache.hadoop.hive.contrib.udf.example.UDFExampleAdd';
                CREATE TEMPORARY FUNCTION mean AS 'org.apache.hadoop.hive.contrib.udaf.example.UDAFExampleAvg';
                CREATE TEMPORARY FUNCTION explode2 AS 'org.apache.hadoop.hive.contrib.udtf.example.GenericUDTFExplode2';
                CREATE TABLE t AS SELECT explode(array(1, 2, 6)) n
                """);
        assertThat(sql.run("SELECT plus(n, 10) FROM t")).containsExactly("11", "12", "16");
        assertThat(sql.run("SELECT mean(n) FROM t")).containsExactly("3.0");
        assertThat(sql.run("SELECT a, b FROM t LATERAL VIEW explode2(array(n)) x AS a, b WHERE n > 1"))
                .containsExactly("2\t2", "6\t6");
    }

    @Test
    void buildsAndEstimatesASketch() {
        sql.run("""
                ADD JAR target/published/datasketches-hive.jar target/published/datasketches-java.jar;
                ADD JAR target/published/datasketches-memory.jar;
                CREATE TEMPORARY FUNCTION sketch AS 'org.apache.datasketches.hive.hll.DataToSketchUDAF';
                CREATE TEMPORARY FUNCTION estimate AS 'org.apache.datasketches.hive.hll.SketchToEstimateUDF'
                """);
        assertThat(sql.run("SELECT round(estimate(sketch(n % 100))) FROM " + TestSession.numbers(1000) + " x"))
                .containsExactly("100.0");
    }
}
