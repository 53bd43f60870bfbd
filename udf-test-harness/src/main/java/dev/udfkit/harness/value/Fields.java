package dev.udfkit.harness.value;

import java.util.AbstractList;
import org.jspecify.annotations.Nullable;

/** A list that stands for a row or a struct, not for an array. */
public final class Fields extends AbstractList<@Nullable Object> {
    private final @Nullable Object[] values;

    /** Java passes a lone {@code null} to a variadic method as a null array, which is taken as one NULL. */
    public Fields(@Nullable Object @Nullable [] values) {
        this.values = values == null ? new Object[1] : values.clone();
    }

    @Override
    public @Nullable Object get(int index) {
        return values[index];
    }

    @Override
    public int size() {
        return values.length;
    }
}
