package dev.udfkit.runtime;

import org.jspecify.annotations.Nullable;

/** Calls one of the author's constructors. */
@FunctionalInterface
public interface Factory<T> {
    T create(@Nullable Object[] values) throws Exception;
}
