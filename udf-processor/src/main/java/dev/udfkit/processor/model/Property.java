package dev.udfkit.processor.model;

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

    public record Accessor(Kind kind, String name) {}

    public enum Kind {
        FIELD,
        METHOD,
        REFLECTION
    }
}
