package dev.udfkit.harness;

import static dev.udfkit.harness.UdfAssertions.assertThatAggregate;
import static dev.udfkit.harness.UdfAssertions.row;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.udfkit.harness.specimens.Breaks;
import dev.udfkit.harness.specimens.Gatherers;
import dev.udfkit.harness.specimens.Means;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.UDAF;
import org.apache.hadoop.hive.ql.exec.UDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFCount;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AggregateAssertionsTest {
    @Test
    void checksOneGroup() {
        assertThatAggregate(Means.Mean.class).over(1.0, null, 3.0).returns(2.0).hasResultType("double");
        assertThatAggregate(Means.Mean.class).over(0.1, 0.2, 0.3).returns(0.2);
        assertThatAggregate(Means.OldStyleMax.class).over(1L, 7L, 3L).returns(7);
        assertThatAggregate(Gatherers.Gather.class).over("a", "b", "a").returns(List.of("a", "b", "a"));
        assertThatAggregate(Gatherers.Top.class)
                .withConstants(2)
                .over(1.0, 5.0, 3.0)
                .returns(List.of(5, 3));
        assertThatAggregate(Gatherers.NameOfBest.class)
                .over(row("ann", 1), row("bo", 2))
                .returns("bo");

        assertThatThrownBy(() ->
                        assertThatAggregate(Means.Mean.class).over(1.0, 2.0).returns(1.5001))
                .hasMessageContaining("but was: 1.5D");
    }

    @Test
    void checksAnEmptyGroup() {
        assertThatAggregate(Means.Mean.class).over().returnsNull();
        assertThatAggregate(Means.Mean.class).over((Object) null).returnsNull();
        assertThatAggregate(Gatherers.Gather.class)
                .overNoRowsOf("int")
                .returns(List.of())
                .hasResultType("array<int>");
    }

    @ParameterizedTest
    @ValueSource(
            classes = {
                Means.ForgetsPartial2.class,
                Means.ExpectsItsOwnArray.class,
                Means.AveragesAverages.class,
                Means.MergesANullPartial.class,
                Means.ResetsHalf.class,
                Means.CountsOnTheEvaluator.class,
                Means.PassesAConstructorArgument.class
            })
    void oneAssertionCoversEveryChainOfModes(Class<?> function) {
        assertThatThrownBy(
                        () -> assertThatAggregate(function).over(1.0, 2.0, 6.0).result())
                .hasMessageContaining(
                        function.getAnnotation(Breaks.class).value().id());
    }

    @Test
    void reordersPartialsUnlessTheOrderIsDeclaredToMatter() {
        assertThatAggregate(GenericUDAFCount.class).over("a", null, "b").returns(2);
        assertThatAggregate(First.class).inRowOrder().over("a", "b").returns("a");

        assertThatThrownBy(() -> assertThatAggregate(First.class).over("a", "b").returns("a"))
                .hasMessageContaining("merge-order");
    }

    @SuppressWarnings("deprecation") // The shortest way to write an aggregate.
    public static class First extends UDAF {
        public static class Evaluator implements UDAFEvaluator {
            private String first;

            @Override
            public void init() {
                first = null;
            }

            public boolean iterate(String value) {
                first = first == null ? value : first;
                return true;
            }

            public String terminatePartial() {
                return first;
            }

            public boolean merge(String other) {
                return iterate(other);
            }

            public String terminate() {
                return first;
            }
        }
    }
}
