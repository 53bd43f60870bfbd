package dev.udfkit.runtime;

import java.util.AbstractMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A Java map in a partial state, as an array of entries. Unlike a SQL map, that keeps order and takes any key. */
final class EntriesType extends MappedType {
    private final SqlType key;
    private final SqlType value;
    private final Supplier<Map<@Nullable Object, @Nullable Object>> factory;

    EntriesType(SqlType key, SqlType value, Supplier<Map<@Nullable Object, @Nullable Object>> factory) {
        super(
                entries(key, value),
                (entries, subject) -> fill(factory.get(), entries),
                map -> ((Map<?, ?>) map).entrySet());
        this.key = key;
        this.value = value;
        this.factory = factory;
    }

    private static SqlType entries(SqlType key, SqlType value) {
        return SqlTypes.list(SqlTypes.<Map.Entry<?, ?>>struct()
                .field("key", key)
                .field("value", value)
                .fromParts(fields -> new AbstractMap.SimpleEntry<>(fields[0], fields[1]))
                .parts(entry -> new Object[] {entry.getKey(), entry.getValue()}));
    }

    private static Object fill(Map<@Nullable Object, @Nullable Object> map, Object entries) {
        for (Object item : (List<?>) entries) {
            Map.Entry<?, ?> entry = (Map.Entry<?, ?>) item;
            map.put(entry.getKey(), entry.getValue());
        }
        return map;
    }

    @Override
    SqlType resolve(Match match) {
        return new EntriesType(key.resolve(match), value.resolve(match), factory);
    }
}
