package dev.udfkit.runtime;

/** Reads a boolean that is not NULL, without a box. */
@FunctionalInterface
public interface BooleanReader extends ValueReader {
    boolean read(Object value);
}
