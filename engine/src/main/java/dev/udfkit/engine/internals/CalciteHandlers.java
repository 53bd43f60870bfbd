package dev.udfkit.engine.internals;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.calcite.rel.metadata.JaninoRelMetadataProvider;
import org.apache.calcite.rel.metadata.MetadataHandler;
import org.apache.calcite.rel.metadata.RelMetadataProvider;
import org.apache.hive.com.google.common.cache.CacheBuilder;
import org.apache.hive.com.google.common.cache.CacheLoader;

/**
 * Calcite caches compiled metadata handlers by provider, and Hive makes new providers for each query. So each query
 * compiled the same handlers again, and the cache pinned its whole plan. They are cached by what they delegate to.
 */
final class CalciteHandlers extends CacheLoader<Object, Object> {
    private static final Class<?> KEY = Reach.type(JaninoRelMetadataProvider.class.getName() + "$Key");
    private static final Field HANDLER_CLASS = Reach.field(KEY, "handlerClass");
    private static final Field PROVIDER = Reach.field(KEY, "provider");
    private static final Method COMPILE =
            Reach.method(JaninoRelMetadataProvider.class, "generateCompileAndInstantiate", Class.class, List.class);

    private final Map<List<Object>, Object> compiled = new ConcurrentHashMap<>();

    static void install() {
        Object theirs = Reach.get(Reach.field(JaninoRelMetadataProvider.class, "HANDLERS"), null);
        Object ours = CacheBuilder.newBuilder().maximumSize(0).build(new CalciteHandlers());
        Field store = Reach.field(theirs.getClass().getSuperclass(), "localCache");
        Reach.set(store, theirs, Reach.get(store, ours));
    }

    @Override
    public Object load(Object key) {
        Class<? extends MetadataHandler<?>> type = Reach.get(HANDLER_CLASS, key);
        List<MetadataHandler<?>> delegates = Reach.<RelMetadataProvider>get(PROVIDER, key).handlers(type).stream()
                .distinct()
                .toList();
        return compiled.computeIfAbsent(
                List.of(type, delegates), unused -> Reach.attempt(() -> COMPILE.invoke(null, type, delegates)));
    }
}
