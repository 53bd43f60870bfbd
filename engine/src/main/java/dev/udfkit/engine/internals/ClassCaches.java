package dev.udfkit.engine.internals;

import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.io.HiveInputFormat;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.mapred.InputFormat;
import org.apache.hadoop.util.ReflectionUtils;
import org.apache.hive.com.google.common.cache.Cache;

/** Hive's static caches that would hold on to a jar's classes after its session has let go of them. */
public final class ClassCaches {
    private ClassCaches() {}

    static void install() {
        Redirects.method("org.apache.hadoop.hive.ql.exec.FetchOperator", "getInputFormatFromCache", ClassCaches.class);
    }

    /** A fetch caches input formats by the name of their class, so it would run an old jar's code, or another engine's. */
    public static InputFormat<?, ?> getInputFormatFromCache(
            Class<? extends InputFormat<?, ?>> type, Configuration conf) {
        return ReflectionUtils.newInstance(type, conf);
    }

    public static void forget(ClassLoader loader) {
        Predicate<Object> isTheirs = key -> key instanceof Class<?> type && loader.equals(type.getClassLoader());
        Reach.<Map<?, ?>>get(Reach.field(HiveInputFormat.class, "inputFormats"), null)
                .keySet()
                .removeIf(isTheirs);
        if (inspectors("objectInspectorCache").asMap().keySet().removeIf(isTheirs)) {
            // These may wrap the inspectors that have just gone. Hive itself evicts from them at any time.
            Stream.of("UnionStruct", "StandardList", "StandardMap", "StandardUnion", "StandardStruct")
                    .forEach(kind ->
                            inspectors("cached" + kind + "ObjectInspector").invalidateAll());
        }
    }

    private static Cache<?, ?> inspectors(String field) {
        return Reach.get(Reach.field(ObjectInspectorFactory.class, field), null);
    }
}
