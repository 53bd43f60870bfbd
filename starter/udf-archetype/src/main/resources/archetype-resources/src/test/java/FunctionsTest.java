package ${package};

import static dev.udfkit.harness.UdfAssertions.assertThat;
import static dev.udfkit.harness.UdfAssertions.assertThatAggregate;
import static dev.udfkit.harness.UdfAssertions.assertThatFunction;
import static dev.udfkit.harness.UdfAssertions.assertThatTableFunction;
import static dev.udfkit.harness.UdfAssertions.row;

import dev.udfkit.harness.SqlSession;
import dev.udfkit.harness.SqlTest;
import org.junit.jupiter.api.Test;

class FunctionsTest {
    @Test
    void clipKeepsTheStart() {
        assertThatFunction(ClipUdf.class).given("hello", 2).returns("he");
    }

    @Test
    void averageSkipsNulls() {
        assertThatAggregate(AverageUdaf.class).over(1.0, null, 3.0).returns(2.0);
    }

    @Test
    void tokensNumbersTheWords() {
        assertThatTableFunction(TokensUdtf.class).given("a b").emits(row(0, "a"), row(1, "b"));
    }

    @SqlTest
    void theyWorkTogether(SqlSession sql) {
        assertThat(sql.query("SELECT clip(word, 1), average(position) FROM (SELECT tokens('to be true')) words"
                        + " GROUP BY clip(word, 1)"))
                .hasRows(row("b", 1.0), row("t", 1.0));
    }
}
