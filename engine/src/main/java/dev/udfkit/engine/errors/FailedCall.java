package dev.udfkit.engine.errors;

import dev.udfkit.engine.internals.CallSite;
import dev.udfkit.engine.internals.CallSites;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.hive.ql.exec.Operator;
import org.apache.hadoop.hive.ql.exec.UDF;
import org.apache.hadoop.hive.ql.exec.vector.expressions.VectorExpression;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.jspecify.annotations.Nullable;

/**
 * The call that threw, read from the operators afterwards, so that a run which succeeds pays nothing for it.
 *
 * @param arguments as SQL literals
 */
record FailedCall(Class<?> function, List<String> arguments) {
    static Optional<FailedCall> find(
            List<? extends Operator<?>> operators, List<Class<?>> onStack, @Nullable Object input) {
        return find(operators, onStack, input, false);
    }

    /** The scalar call that fails when it is made again, for a failure whose stack names no function. */
    @SuppressWarnings("deprecation") // UDF is still how many functions are written.
    static Optional<FailedCall> repeat(List<? extends Operator<?>> operators, @Nullable Object input) {
        return find(operators, List.of(GenericUDF.class, UDF.class, VectorExpression.class), input, true);
    }

    private static Optional<FailedCall> find(
            List<? extends Operator<?>> operators, List<Class<?>> onStack, @Nullable Object input, boolean confirm) {
        try {
            List<CallSite> sites = CallSites.in(operators, input).stream()
                    .filter(site -> onStack.stream().anyMatch(type -> type.isAssignableFrom(site.implementation())))
                    .toList();
            for (CallSite site : sites) {
                Optional<List<String>> values = site.failingArguments(confirm || sites.size() > 1);
                if (values.isPresent()) {
                    return Optional.of(new FailedCall(site.implementation(), values.get()));
                }
            }
            return Optional.empty();
        } catch (HiveException | RuntimeException unreadable) {
            return Optional.empty();
        }
    }
}
