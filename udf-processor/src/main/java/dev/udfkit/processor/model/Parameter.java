package dev.udfkit.processor.model;

/**
 * A SQL argument of a method or a constructor. The type of varargs is their array.
 *
 * @param borrowed whether the method is known to only read it, and only during the call
 */
public record Parameter(
        String name, ValueType type, boolean nullable, boolean varargs, boolean borrowed, String description) {
    /** The type of one argument in SQL. */
    public ValueType argumentType() {
        return varargs ? ((ValueType.ArrayOf) type).element() : type;
    }
}
