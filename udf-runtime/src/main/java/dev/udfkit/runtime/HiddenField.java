package dev.udfkit.runtime;

import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/** A field that generated code cannot name, such as the private state of an aggregate. */
public final class HiddenField {
    private final Field field;

    private HiddenField(Field field) {
        this.field = field;
    }

    public static HiddenField of(Class<?> owner, String name) {
        try {
            Field field = owner.getDeclaredField(name);
            field.setAccessible(true);
            return new HiddenField(field);
        } catch (NoSuchFieldException e) {
            throw new IllegalStateException(owner.getName() + " has changed: compile the project again", e);
        }
    }

    public @Nullable Object get(Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    public void set(Object owner, @Nullable Object value) {
        try {
            field.set(owner, value);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }
}
