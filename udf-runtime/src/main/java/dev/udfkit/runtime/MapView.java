package dev.udfkit.runtime;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The host's map, lent for one call. A key or a value is converted when the method asks for it. */
final class MapView extends AbstractMap<@Nullable Object, @Nullable Object> {
    private final Map<?, ?> map;
    private final Reader<?> keys;
    private final Reader<?> values;
    private final HostKeys hostKeys;

    /** The host's values by converted keys, made only if a key has no sure form in the host. */
    private @Nullable Map<@Nullable Object, @Nullable Object> converted;

    MapView(Map<?, ?> map, Reader<?> keys, Reader<?> values, HostKeys hostKeys) {
        this.map = map;
        this.keys = keys;
        this.values = values;
        this.hostKeys = hostKeys;
    }

    @Override
    public int size() {
        return map.size();
    }

    @Override
    public @Nullable Object get(@Nullable Object key) {
        Object hostKey = hostKey(key);
        return values.readOrNull(
                hostKey != null ? map.get(hostKey) : converted().get(key));
    }

    @Override
    public boolean containsKey(@Nullable Object key) {
        Object hostKey = hostKey(key);
        return hostKey != null ? map.containsKey(hostKey) : converted().containsKey(key);
    }

    private @Nullable Object hostKey(@Nullable Object key) {
        return key != null && map instanceof HashMap ? hostKeys.of(key) : null;
    }

    private Map<@Nullable Object, @Nullable Object> converted() {
        if (converted == null) {
            converted = new HashMap<>();
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                converted.put(keys.readOrNull(entry.getKey()), entry.getValue());
            }
        }
        return converted;
    }

    @Override
    public Set<@Nullable Object> keySet() {
        return new Converted(map.keySet(), keys);
    }

    @Override
    public Collection<@Nullable Object> values() {
        return new Converted(map.values(), values);
    }

    @Override
    public Set<Map.Entry<@Nullable Object, @Nullable Object>> entrySet() {
        return new AbstractSet<Map.Entry<@Nullable Object, @Nullable Object>>() {
            @Override
            public Iterator<Map.Entry<@Nullable Object, @Nullable Object>> iterator() {
                return new Entries(map.entrySet().iterator(), keys, values);
            }

            @Override
            public int size() {
                return map.size();
            }
        };
    }

    /** The keys or the values. A method that borrows can only loop over them. */
    private static final class Converted extends AbstractSet<@Nullable Object> {
        private final Collection<?> items;
        private final Reader<?> reader;

        Converted(Collection<?> items, Reader<?> reader) {
            this.items = items;
            this.reader = reader;
        }

        @Override
        public int size() {
            return items.size();
        }

        @Override
        public Iterator<@Nullable Object> iterator() {
            return convert(items.iterator(), reader);
        }

        /** Static, so that the iterator has no reference to the collection and the JIT allocates neither. */
        private static Iterator<@Nullable Object> convert(Iterator<?> items, Reader<?> reader) {
            return new Iterator<@Nullable Object>() {
                @Override
                public boolean hasNext() {
                    return items.hasNext();
                }

                @Override
                public @Nullable Object next() {
                    return reader.readOrNull(items.next());
                }
            };
        }
    }

    private static final class Entries implements Iterator<Map.Entry<@Nullable Object, @Nullable Object>> {
        private final Iterator<? extends Map.Entry<?, ?>> entries;
        private final Reader<?> keys;
        private final Reader<?> values;

        Entries(Iterator<? extends Map.Entry<?, ?>> entries, Reader<?> keys, Reader<?> values) {
            this.entries = entries;
            this.keys = keys;
            this.values = values;
        }

        @Override
        public boolean hasNext() {
            return entries.hasNext();
        }

        @Override
        public Map.Entry<@Nullable Object, @Nullable Object> next() {
            return new EntryView(entries.next(), keys, values);
        }
    }

    private static final class EntryView implements Map.Entry<@Nullable Object, @Nullable Object> {
        private final Map.Entry<?, ?> entry;
        private final Reader<?> keys;
        private final Reader<?> values;

        EntryView(Map.Entry<?, ?> entry, Reader<?> keys, Reader<?> values) {
            this.entry = entry;
            this.keys = keys;
            this.values = values;
        }

        @Override
        public @Nullable Object getKey() {
            return keys.readOrNull(entry.getKey());
        }

        @Override
        public @Nullable Object getValue() {
            return values.readOrNull(entry.getValue());
        }

        @Override
        public Object setValue(@Nullable Object value) {
            throw new UnsupportedOperationException("a lent map cannot change");
        }
    }
}
