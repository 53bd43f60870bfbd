package dev.udfkit.runtime;

import org.jspecify.annotations.Nullable;

/** One argument across the rows of a batch. */
@FunctionalInterface
public interface Column<T> {
    @Nullable
    T get(int row);
}
