package dev.udfkit.harness;

import dev.udfkit.harness.call.Sample;
import dev.udfkit.harness.call.Subject;
import dev.udfkit.harness.call.Trace;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Assertions on the one value that a scalar function or an aggregate gives. */
public final class ResultAssert extends AbstractCallAssert<ResultAssert> {
    ResultAssert(AbstractFunctionAssert<?> function, Sample given, Set<Integer> statedTypes) {
        super(function, ResultAssert.class, given, statedTypes);
    }

    /** Numbers compare by value. A struct may be given as a record, a {@code row(...)} or a map. */
    public ResultAssert returns(@Nullable Object expected) {
        return hasValue(expected);
    }

    public ResultAssert returnsNull() {
        return hasValue(null);
    }

    /** Goes on to the plain result, for AssertJ's own assertions. */
    public org.assertj.core.api.ObjectAssert<Object> result() {
        return new org.assertj.core.api.ObjectAssert<>(checkedValue()).as(call());
    }

    @Override
    @Nullable
    Object value(Trace successful) {
        return (contract.subject.kind() == Subject.Kind.SCALAR
                        ? successful.rows().get(0)
                        : successful.end())
                .value();
    }
}
