package dev.udfkit.runtime;

import org.jspecify.annotations.Nullable;

/** Reads the objects of one inspector as Java objects. */
@FunctionalInterface
public interface Reader<T> extends ValueReader {
    /** Reads a value that is not NULL. */
    T read(Object value);

    default @Nullable T readOrNull(@Nullable Object value) {
        return value == null || isNull(value) ? null : read(value);
    }
}
