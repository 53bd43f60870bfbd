package dev.udfkit.engine.internals;

import java.net.URL;
import org.apache.hadoop.fs.FileSystem;
import org.jspecify.annotations.Nullable;

/**
 * Five of Hadoop's initialisers each parse its XML defaults to read one setting, whose default they also have in code.
 * As the context loader, this hides those files from them.
 */
final class WithoutHadoopDefaults extends ClassLoader {
    private WithoutHadoopDefaults() {
        super(WithoutHadoopDefaults.class.getClassLoader());
    }

    static void initialise(Runnable setUp) {
        Thread thread = Thread.currentThread();
        ClassLoader original = thread.getContextClassLoader();
        thread.setContextClassLoader(new WithoutHadoopDefaults());
        try {
            setUp.run();
            Reach.attempt(() -> Class.forName(FileSystem.class.getName()));
            org.apache.hadoop.mapreduce.counters.Limits.getCountersMax();
        } finally {
            thread.setContextClassLoader(original);
        }
    }

    @Override
    public @Nullable URL getResource(String name) {
        return name.endsWith("-default.xml") ? null : super.getResource(name);
    }
}
