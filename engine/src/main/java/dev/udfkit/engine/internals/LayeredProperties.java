package dev.udfkit.engine.internals;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The store behind a session's configuration. Hive copies its configuration a dozen times for each statement, so the
 * defaults are shared and only the rest is copied. Copies also carry the session's objects to Hive's plug-in classes.
 */
@SuppressWarnings({"serial", "UnsynchronizedOverridesSynchronized"})
final class LayeredProperties extends Properties {
    private final Map<String, String> shared;
    private final UnaryOperator<@Nullable String> forced;
    final Map<Class<?>, Object> attachments = new ConcurrentHashMap<>();

    LayeredProperties(Map<String, String> shared, UnaryOperator<@Nullable String> forced) {
        this.shared = shared;
        this.forced = forced;
    }

    @Override
    public @Nullable String getProperty(String key) {
        String value = forced.apply(key);
        if (value != null) {
            return value.isEmpty() ? null : value;
        }
        value = super.getProperty(key);
        return value == null ? shared.get(key) : value;
    }

    @Override
    public boolean containsKey(Object key) {
        return super.containsKey(key) || shared.containsKey(key);
    }

    /** Hadoop goes through this each time that it opens a text file. */
    @Override
    public Set<String> stringPropertyNames() {
        Set<String> own = new HashSet<>();
        super.forEach((name, value) -> own.add(name.toString()));
        return org.apache.hive.com.google.common.collect.Sets.union(shared.keySet(), own);
    }

    @Override
    public Set<Map.Entry<Object, Object>> entrySet() {
        Map<Object, Object> all = new HashMap<>(shared);
        super.forEach(all::put);
        all.replaceAll((name, value) -> getProperty(name.toString()));
        all.values().removeIf(Objects::isNull);
        return all.entrySet();
    }
}
