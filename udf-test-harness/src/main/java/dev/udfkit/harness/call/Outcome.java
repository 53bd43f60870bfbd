package dev.udfkit.harness.call;

import dev.udfkit.harness.value.Comparison;
import dev.udfkit.harness.value.Values;
import java.math.BigDecimal;
import org.apache.hadoop.hive.serde2.typeinfo.DecimalTypeInfo;
import org.jspecify.annotations.Nullable;

/**
 * What one call gave.
 *
 * @param value the plain result; for a table function, a list of rows
 * @param failure what the function threw, or an {@link UnreadableResult}
 * @param raw the object that the function returned
 * @param lostDecimal a decimal in the result that its declared type does not hold
 */
public record Outcome(
        @Nullable Object value,
        @Nullable Throwable failure,
        @Nullable Object raw,
        @Nullable LostDecimal lostDecimal) {
    public static final Outcome NONE = of(null);

    /** A decimal that Hive rounds, or turns into NULL, to fit its type. */
    public record LostDecimal(BigDecimal returned, @Nullable BigDecimal kept, DecimalTypeInfo type) {}

    public static Outcome of(@Nullable Object value) {
        return new Outcome(value, null, null, null);
    }

    public static Outcome failed(Throwable failure) {
        return new Outcome(null, failure, null, null);
    }

    public boolean succeeded() {
        return failure == null;
    }

    /** Two failures agree, whatever they say. */
    public boolean agreesWith(Outcome other, Comparison comparison) {
        return succeeded() == other.succeeded() && comparison.same(value, other.value);
    }

    @Override
    public String toString() {
        return failure == null ? Values.show(value) : Failures.describe(failure);
    }
}
