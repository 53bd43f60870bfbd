package dev.udfkit.harness;

import dev.udfkit.harness.call.Given;
import dev.udfkit.harness.call.Subject;
import dev.udfkit.harness.value.Fields;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Assertions on a scalar function. */
public final class FunctionAssert extends AbstractFunctionAssert<FunctionAssert> {
    FunctionAssert(FunctionContract contract) {
        super(contract, FunctionAssert.class, Subject.Kind.SCALAR);
    }

    /** The arguments of one call, as plain Java values. A null takes a type that the function accepts there. */
    public ResultAssert given(@Nullable Object @Nullable ... arguments) {
        List<Fields> rows = List.of(new Fields(arguments));
        return new ResultAssert(this, Given.rows(rows), AbstractCallAssert.statedTypes(rows));
    }
}
