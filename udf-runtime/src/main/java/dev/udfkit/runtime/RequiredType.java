package dev.udfkit.runtime;

/** A Java primitive inside an array or a struct, where a NULL is an error. */
final class RequiredType extends MappedType {
    RequiredType(SqlType base) {
        super(base, (value, subject) -> value, value -> value);
    }

    @Override
    boolean isRequired() {
        return true;
    }

    @Override
    long sizeOf(Object value) {
        return 0;
    }
}
