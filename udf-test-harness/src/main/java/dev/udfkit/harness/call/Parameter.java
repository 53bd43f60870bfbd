package dev.udfkit.harness.call;

import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.jspecify.annotations.Nullable;

/**
 * One argument position of a call.
 *
 * @param value what every row holds here, unless the role is {@code COLUMN}
 */
public record Parameter(TypeInfo type, Role role, @Nullable Object value) {
    /** How the values of a position arrive. */
    public enum Role {
        /** A column whose value changes from row to row. */
        COLUMN,
        /** A column with one value, as an engine passes a constant that it does not recognise. */
        STEADY,
        /** A literal, whose inspector holds the value. */
        CONSTANT
    }

    public static Parameter column(TypeInfo type) {
        return new Parameter(type, Role.COLUMN, null);
    }

    public static Parameter constant(TypeInfo type, @Nullable Object value) {
        return new Parameter(type, Role.CONSTANT, value);
    }

    public boolean varies() {
        return role == Role.COLUMN;
    }

    public boolean isConstant() {
        return role == Role.CONSTANT;
    }

    public Parameter as(Role newRole, @Nullable Object newValue) {
        return new Parameter(type, newRole, newRole == Role.COLUMN ? null : newValue);
    }

    /** The type, with {@code const} before it for a literal. */
    @Override
    public String toString() {
        return (isConstant() ? "const " : "") + type.getTypeName();
    }
}
