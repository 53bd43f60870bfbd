package dev.udfkit.harness;

import dev.udfkit.harness.call.Given;
import dev.udfkit.harness.call.Subject;
import dev.udfkit.harness.value.Fields;
import dev.udfkit.harness.value.Typed;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Assertions on an aggregate. */
public final class AggregateAssert extends AbstractFunctionAssert<AggregateAssert> {
    private List<Typed> constants = List.of();

    AggregateAssert(FunctionContract contract) {
        super(contract, AggregateAssert.class, Subject.Kind.AGGREGATE);
        comparison = comparison.allowingRounding();
    }

    /** Literals that follow the arguments of every row, such as the 3 of {@code top_k(x, 3)}. */
    public AggregateAssert withConstants(@Nullable Object @Nullable ... values) {
        constants = new Fields(values).stream().map(UdfAssertions::constant).toList();
        return this;
    }

    /** Declares that the result follows the order of the rows, so partials are merged in that order. */
    public AggregateAssert inRowOrder() {
        contract.inRowOrder();
        return this;
    }

    /** One group: a value for each row, or a {@code row(...)} if the function takes several arguments. */
    public ResultAssert over(@Nullable Object @Nullable ... rows) {
        List<List<?>> group = new Fields(rows)
                .stream()
                        .<List<?>>map(row ->
                                withOptions(row instanceof Fields fields ? fields : Collections.singletonList(row)))
                        .toList();
        return group.isEmpty()
                ? empty(Collections.singletonList(null))
                : new ResultAssert(this, Given.rows(group), AbstractCallAssert.statedTypes(group));
    }

    /** A group with no rows, whose arguments have these Hive types. */
    public ResultAssert overNoRowsOf(String... hiveTypes) {
        return empty(Arrays.stream(hiveTypes).map(UdfAssertions::nullOf).toList());
    }

    private ResultAssert empty(List<?> nulls) {
        List<List<?>> model = List.of(withOptions(nulls));
        return new ResultAssert(this, Given.rows(model).slice(0, 0), AbstractCallAssert.statedTypes(model));
    }

    private List<?> withOptions(List<?> row) {
        return Stream.concat(row.stream(), constants.stream()).toList();
    }
}
