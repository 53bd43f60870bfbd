package dev.udfkit.harness.call;

import dev.udfkit.engine.internals.Configurations;
import dev.udfkit.engine.internals.Embedding;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.exec.MapredContext;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.mapred.JobConf;

/** Hive's configuration, set up as the engine does it: with no file read and no process started. */
final class HiveSettings {
    private static final Set<Class<?>> BASE_CLASSES =
            Set.of(GenericUDF.class, GenericUDTF.class, GenericUDAFEvaluator.class);

    private static final ClassValue<Boolean> OVERRIDES_CONFIGURE = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            try {
                return !BASE_CLASSES.contains(
                        type.getMethod("configure", MapredContext.class).getDeclaringClass());
            } catch (NoSuchMethodException e) {
                throw new IllegalArgumentException(type + " is no function or evaluator", e);
            }
        }
    };

    private HiveSettings() {}

    static HiveConf defaults() {
        Embedding.prepare();
        return Configurations.create(name -> null);
    }

    /** Passes a task's context, which takes long to build, only to a function or evaluator that would read it. */
    static void configure(Object function, Consumer<MapredContext> configure) {
        if (OVERRIDES_CONFIGURE.get(function.getClass())) {
            configure.accept(MapredContext.createDummy(defaults()));
        }
    }

    /** Runs work where {@code MapredContext.get} gives a context. */
    static <T> T inTask(Supplier<T> work) {
        MapredContext.init(true, new JobConf(defaults()));
        try {
            return work.get();
        } finally {
            MapredContext.close();
        }
    }
}
