package dev.udfkit.runtime;

import java.util.Collection;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Restores a collection in a partial state into the one that the constructor made, which may have a comparator. */
public final class Refill {
    private Refill() {}

    public static @Nullable Object collection(
            @Nullable Object current, @Nullable Object saved, Supplier<Collection<?>> factory) {
        return saved == null
                ? null
                : refill((Collection<?>) current, factory, target -> {
                    target.clear();
                    open(target).addAll((Collection<?>) saved);
                });
    }

    public static @Nullable Object map(@Nullable Object current, @Nullable Object saved, Supplier<Map<?, ?>> factory) {
        return saved == null
                ? null
                : refill((Map<?, ?>) current, factory, target -> {
                    target.clear();
                    open(target).putAll((Map<?, ?>) saved);
                });
    }

    private static <C> C refill(@Nullable C current, Supplier<C> factory, Consumer<C> fill) {
        C target = current == null ? factory.get() : current;
        try {
            fill.accept(target);
        } catch (UnsupportedOperationException e) {
            // The field starts as an immutable collection, which the author's code replaces.
            target = factory.get();
            fill.accept(target);
        }
        return target;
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
