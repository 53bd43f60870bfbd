package dev.udfkit.runtime;

/** Reads a floating-point number that is not NULL, without a box. */
@FunctionalInterface
public interface DoubleReader extends ValueReader {
    double read(Object value);
}
