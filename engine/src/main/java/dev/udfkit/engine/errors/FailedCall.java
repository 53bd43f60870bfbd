package dev.udfkit.engine.errors;

import dev.udfkit.engine.internals.CallSite;
import dev.udfkit.engine.internals.CallSites;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.hive.ql.exec.Operator;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.jspecify.annotations.Nullable;

/**
 * The call that threw, read from the operators afterwards, so that a run which succeeds pays nothing for it.
 *
 * @param arguments as SQL literals
 */
record FailedCall(Class<?> function, List<String> arguments) {
    static Optional<FailedCall> find(
            List<? extends Operator<?>> operators, List<Class<?>> onStack, @Nullable Object input) {
        try {
            List<CallSite> sites = CallSites.in(operators, input).stream()
                    .filter(site -> onStack.stream().anyMatch(type -> type.isAssignableFrom(site.implementation())))
                    .toList();
            for (CallSite site : sites) {
                Optional<List<String>> values = site.failingArguments(sites.size() > 1);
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
