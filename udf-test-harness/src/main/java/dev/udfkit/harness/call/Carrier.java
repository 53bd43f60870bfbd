package dev.udfkit.harness.call;

import dev.udfkit.harness.value.Comparison;
import dev.udfkit.runtime.PlainValues;
import java.util.function.Function;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** Delivers plain values of one type as the objects that an inspector reads. */
public record Carrier(ObjectInspector inspector, Function<@Nullable Object, @Nullable Object> encoder) {
    public @Nullable Object carry(@Nullable Object plain) {
        return encoder.apply(plain);
    }

    /** Whether the value comes back unchanged; a text table cannot tell {@code array('')} from {@code array()}. */
    public boolean preserves(@Nullable Object plain) {
        return Comparison.EXACT.same(plain, PlainValues.read(inspector, carry(plain)));
    }
}
