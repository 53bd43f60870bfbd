package dev.udfkit.harness;

import static dev.udfkit.harness.UdfAssertions.assertThatTableFunction;
import static dev.udfkit.harness.UdfAssertions.row;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.udfkit.harness.specimens.TableFunctions;
import dev.udfkit.harness.specimens.TableFunctions.Pairs;
import org.junit.jupiter.api.Test;
import org.opentest4j.AssertionFailedError;

class TableAssertionsTest {
    record Pair(String key, String value) {}

    @Test
    void checksTheRows() {
        assertThatTableFunction(Pairs.class)
                .given("a=1,b")
                .emits(row("a", "1"), new Pair("b", null))
                .hasResultType("struct<key:string,value:string>");
        assertThatTableFunction(Pairs.class).given((Object) null).emitsNothing();
        assertThatTableFunction(Pairs.class)
                .givenRows(row("a=1"), row("b=2"))
                .inAnyOrder()
                .emits(row("b", "2"), row("a", "1"));
        assertThatTableFunction(TableFunctions.Range.class).given(1, 3).emits(1, 2);
        assertThatTableFunction(TableFunctions.HoldsRowsBack.class).given("a=1").emits(row("a", "1"));
    }

    @Test
    void mindsTheOrderOfRowsAndOfColumns() {
        assertThatThrownBy(
                        () -> assertThatTableFunction(Pairs.class).given("a,b").emits(row("b", null), row("a", null)))
                .hasMessageContaining("('a', NULL)\n  ('b', NULL)");
        assertThatThrownBy(() -> assertThatTableFunction(Pairs.class)
                        .given("a=1")
                        .inAnyOrder()
                        .emits(row("1", "a")))
                .isInstanceOf(AssertionFailedError.class);
    }

    @Test
    void checksEachRowAgainstTheDeclaredColumns() {
        assertThatThrownBy(() -> assertThatTableFunction(TableFunctions.ForwardsRaggedRows.class)
                        .given("a")
                        .emits(row("a", null)))
                .hasMessageContainingAll("udtf-row-shape", "1 values for 2 fields");
    }
}
