package dev.udfkit.engine.internals;

import java.lang.reflect.Field;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.calcite.rel.metadata.JaninoRelMetadataProvider;
import org.apache.calcite.rel.metadata.MetadataHandler;
import org.apache.calcite.rel.metadata.RelMetadataProvider;
import org.apache.hive.com.google.common.cache.CacheBuilder;
import org.apache.hive.com.google.common.cache.CacheLoader;

/**
 * Calcite compiles Java source for each metadata handler and caches it by provider, and Hive makes new providers for each
 * query. So each query compiled the same handlers again, and the cache pinned its whole plan. Here they need no compiler,
 * and are kept by what they delegate to.
 */
final class CalciteHandlers extends CacheLoader<Object, Object> {
    private static final Class<?> KEY = Reach.type(JaninoRelMetadataProvider.class.getName() + "$Key");
    private static final Field HANDLER_CLASS = Reach.field(KEY, "handlerClass");
    private static final Field PROVIDER = Reach.field(KEY, "provider");

    private final Map<List<Object>, Object> handlers = new ConcurrentHashMap<>();

    static void install() {
        Object theirs = Reach.get(Reach.field(JaninoRelMetadataProvider.class, "HANDLERS"), null);
        Object ours = CacheBuilder.newBuilder().maximumSize(0).build(new CalciteHandlers());
        Field store = Reach.field(theirs.getClass().getSuperclass(), "localCache");
        Reach.set(store, theirs, Reach.get(store, ours));
    }

    @Override
    public Object load(Object key) {
        Class<? extends MetadataHandler<?>> type = Reach.get(HANDLER_CLASS, key);
        List<MetadataHandler<?>> delegates =
                Reach.<RelMetadataProvider>get(PROVIDER, key).handlers(type);
        return handlers.computeIfAbsent(
                List.of(type, delegates),
                _ -> Proxy.newProxyInstance(
                        type.getClassLoader(), new Class<?>[] {type}, new MetadataDispatcher(delegates)));
    }
}
