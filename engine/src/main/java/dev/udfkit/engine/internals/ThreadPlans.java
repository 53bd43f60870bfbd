package dev.udfkit.engine.internals;

import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.exec.GlobalWorkMapFactory;
import org.apache.hadoop.hive.ql.exec.Utilities;
import org.apache.hadoop.hive.ql.plan.BaseWork;

/** Hive caches a stage's plan for the whole JVM, so that tasks would share operators. Each thread gets its own cache. */
final class ThreadPlans extends GlobalWorkMapFactory {
    private static final ThreadLocal<Map<org.apache.hadoop.fs.Path, BaseWork>> PLANS =
            ThreadLocal.withInitial(HashMap::new);

    static void install() {
        Reach.set(Reach.field(Utilities.class, "gWorkMap"), null, new ThreadPlans());
    }

    @Override
    public Map<org.apache.hadoop.fs.Path, BaseWork> get(Configuration conf) {
        return PLANS.get();
    }
}
