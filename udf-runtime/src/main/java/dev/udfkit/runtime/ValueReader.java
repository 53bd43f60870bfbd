package dev.udfkit.runtime;

import org.jspecify.annotations.Nullable;

/** Reads the objects of one inspector. */
public interface ValueReader {
    /** A few objects that are not null still stand for NULL, such as a decimal that overflows its type. */
    default boolean isNull(@Nullable Object value) {
        return value == null;
    }
}
