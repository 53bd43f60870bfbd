package dev.udfkit.harness.call;

import dev.udfkit.engine.internals.Configurations;
import dev.udfkit.engine.internals.Embedding;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.exec.MapredContext;

/** Hive's configuration, set up as the engine does it: with no file read and no process started. */
final class HiveSettings {
    private HiveSettings() {}

    static HiveConf defaults() {
        Embedding.prepare();
        return Configurations.create(name -> null);
    }

    /** What a task passes to {@code configure}. */
    static MapredContext taskContext() {
        return MapredContext.createDummy(defaults());
    }
}
