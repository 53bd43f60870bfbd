package dev.udfkit.processor.model;

import static java.util.Objects.requireNonNull;

import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/**
 * A field of a struct, or of the state of an aggregate.
 *
 * @param getter how to read it; null where it is never read
 * @param setter how to set it; null where a constructor takes it, or it is never set
 */
public record Property(
        VariableElement field,
        String sqlName,
        ValueType type,
        @Nullable Accessor getter,
        @Nullable Accessor setter) {

    public static TypeElement declaringClass(VariableElement field) {
        return (TypeElement) requireNonNull(field.getEnclosingElement());
    }

    public record Accessor(Kind kind, String name) {}

    public enum Kind {
        FIELD,
        METHOD,
        REFLECTION
    }
}
