package dev.udfkit.examples;

import static dev.udfkit.harness.UdfAssertions.assertThatAggregate;
import static dev.udfkit.harness.UdfAssertions.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.udfkit.annotation.Utf8;
import java.util.List;
import org.junit.jupiter.api.Test;

class AggregatesTest {
    @Test
    void meanSkipsNull() {
        assertThatAggregate(MeanUdaf.class).over(1.0, null, 3.0).returns(2.0);
    }

    @Test
    void topKBreaksTiesByValue() {
        assertThatAggregate(TopKUdaf.class)
                .withConstants(2)
                .over("c", "b", "c", "a")
                .returns(List.of(row("c", 2L), row("a", 1L)));
    }

    @Test
    void approxDistinctIsWithinThreeStandardErrors() {
        ApproxDistinct sketch = new ApproxDistinct();
        int added = 0;
        for (int count : new int[] {100, 5_000, 20_000, 500_000}) {
            for (; added < count; added++) {
                sketch.add(Utf8.of("user" + added));
                sketch.add(Utf8.of("user" + added / 2));
            }
            assertThat(sketch.result()).isCloseTo(count, withinPercentage(5));
        }
    }
}
