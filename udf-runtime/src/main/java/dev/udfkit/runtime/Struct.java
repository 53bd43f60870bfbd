package dev.udfkit.runtime;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The value of a struct that has no Java class of its own. */
public final class Struct {
    private final List<String> names;
    private final List<@Nullable Object> values;

    public Struct(List<String> names, List<? extends @Nullable Object> values) {
        if (names.size() != values.size()) {
            throw new IllegalArgumentException(names.size() + " field names for " + values.size() + " values");
        }
        this.names = new ArrayList<>(names);
        this.values = new ArrayList<>(values);
    }

    public List<String> names() {
        return Collections.unmodifiableList(names);
    }

    public List<@Nullable Object> values() {
        return Collections.unmodifiableList(values);
    }

    /** The value of a field, whose name is matched ignoring case and underscores. */
    public @Nullable Object get(String name) {
        int index = indexOf(names, name);
        if (index < 0) {
            throw new IllegalArgumentException("no field " + name + " among " + names);
        }
        return values.get(index);
    }

    /** Finds a field, or gives -1. Underscores count only where they tell two fields apart. */
    static int indexOf(List<String> names, String name) {
        int loose = -1;
        for (int i = 0; i < names.size(); i++) {
            if (names.get(i).equalsIgnoreCase(name)) {
                return i;
            }
            if (loose < 0 && names.get(i).replace("_", "").equalsIgnoreCase(name.replace("_", ""))) {
                loose = i;
            }
        }
        return loose;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Struct
                && names.equals(((Struct) other).names)
                && Arrays.deepEquals(values.toArray(), ((Struct) other).values.toArray());
    }

    @Override
    public int hashCode() {
        return Arrays.deepHashCode(values.toArray());
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        for (int i = 0; i < names.size(); i++) {
            Object value = values.get(i);
            text.add(names.get(i) + "=" + (value instanceof byte[] ? Arrays.toString((byte[]) value) : value));
        }
        return text.toString();
    }
}
