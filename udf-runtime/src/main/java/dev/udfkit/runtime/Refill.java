package dev.udfkit.runtime;

import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Restores a collection in a partial state into the one that the constructor made, which may have a comparator. */
public final class Refill {
    private Refill() {}

    /** The saved one stands where the constructor made none, or an immutable one that the author's code replaces. */
    public static @Nullable Object into(@Nullable Object current, @Nullable Object saved) {
        if (current == null || saved == null) {
            return saved;
        }
        try {
            if (current instanceof Map) {
                ((Map<?, ?>) current).clear();
                open((Map<?, ?>) current).putAll((Map<?, ?>) saved);
            } else {
                ((Collection<?>) current).clear();
                open((Collection<?>) current).addAll((Collection<?>) saved);
            }
            return current;
        } catch (UnsupportedOperationException e) {
            return saved;
        }
    }

    /** The processor has checked that the elements suit the collection. */
    @SuppressWarnings("unchecked")
    static Collection<@Nullable Object> open(Collection<?> collection) {
        return (Collection<@Nullable Object>) collection;
    }

    @SuppressWarnings("unchecked")
    static Map<@Nullable Object, @Nullable Object> open(Map<?, ?> map) {
        return (Map<@Nullable Object, @Nullable Object>) map;
    }
}
