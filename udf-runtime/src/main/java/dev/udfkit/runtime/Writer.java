package dev.udfkit.runtime;

import org.jspecify.annotations.Nullable;

/** Turns Java values into standard writable objects. A result is valid until the next call. */
@FunctionalInterface
public interface Writer<T> {
    Object write(T value);

    default @Nullable Object writeOrNull(@Nullable T value) {
        return value == null ? null : write(value);
    }
}
