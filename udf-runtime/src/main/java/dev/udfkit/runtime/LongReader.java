package dev.udfkit.runtime;

/** Reads a whole number that is not NULL, without a box. */
@FunctionalInterface
public interface LongReader extends ValueReader {
    long read(Object value);
}
