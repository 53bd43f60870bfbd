package dev.udfkit.harness;

import dev.udfkit.harness.call.Given;
import dev.udfkit.harness.call.Subject;
import dev.udfkit.harness.value.Fields;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Assertions on a table function. */
public final class TableFunctionAssert extends AbstractFunctionAssert<TableFunctionAssert> {
    TableFunctionAssert(FunctionContract contract) {
        super(contract, TableFunctionAssert.class, Subject.Kind.TABLE);
    }

    /** The arguments of one call, as plain Java values. */
    public EmittedRowsAssert given(@Nullable Object @Nullable ... arguments) {
        return givenRows(new Fields(arguments));
    }

    /** The arguments of several calls to one instance, each as a {@code row(...)}. */
    public EmittedRowsAssert givenRows(List<?> first, List<?>... more) {
        List<List<?>> rows =
                Stream.concat(Stream.of(first), Arrays.stream(more)).toList();
        return new EmittedRowsAssert(this, Given.rows(rows), AbstractCallAssert.statedTypes(rows));
    }
}
