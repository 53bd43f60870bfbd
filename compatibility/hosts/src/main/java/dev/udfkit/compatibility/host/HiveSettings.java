package dev.udfkit.compatibility.host;

import java.util.LinkedHashMap;
import java.util.Map;

/** What a competent user sets to run Hive in one JVM: no service, no waiting, and files in one folder. */
final class HiveSettings {
    private HiveSettings() {}

    /** A metastore on in-memory Derby, which Spark and Flink use too. */
    static Map<String, String> metastore() {
        Map<String, String> settings = new LinkedHashMap<>();
        settings.put("javax.jdo.option.ConnectionURL", "jdbc:derby:memory:metastore;create=true");
        settings.put("datanucleus.schema.autoCreateAll", "true");
        settings.put("hive.metastore.schema.verification", "false");
        settings.put("hive.metastore.warehouse.dir", Host.path("warehouse"));
        settings.put("hive.exec.scratchdir", Host.path("scratch"));
        settings.put("hive.exec.local.scratchdir", Host.path("local-scratch"));
        settings.put("hive.downloaded.resources.dir", Host.path("resources"));
        settings.put("hadoop.tmp.dir", Host.path("hadoop"));
        return settings;
    }

    static Map<String, String> execution() {
        Map<String, String> settings = new LinkedHashMap<>();
        settings.put("hive.rpc.query.plan", "true");
        settings.put("hive.exec.submit.local.task.via.child", "false");
        settings.put("hive.query.reexecution.enabled", "false");
        settings.put("hive.query.reexecution.stats.persist.scope", "query");
        settings.put("hive.query.results.cache.enabled", "false");
        settings.put("hive.server2.materializedviews.registry.impl", "DUMMY");
        settings.put("hive.notification.event.poll.interval", "0s");
        settings.put("hive.scheduled.queries.executor.enabled", "false");
        settings.put("hive.stats.column.autogather", "false");
        settings.put("hive.exec.counters.pull.interval", "10");
        settings.put("mapreduce.map.speculative", "false");
        settings.put("mapreduce.reduce.speculative", "false");
        settings.put("mapreduce.task.io.sort.mb", "16");
        settings.put("mapreduce.jobtracker.staging.root.dir", Host.path("staging"));
        return settings;
    }

    static Map<String, String> tez() {
        Map<String, String> settings = new LinkedHashMap<>();
        settings.put("hive.execution.engine", "tez");
        settings.put("hive.user.install.directory", Host.path("user"));
        settings.put("hive.tez.container.size", "1024");
        settings.put("tez.local.mode", "true");
        settings.put("tez.local.mode.without.network", "true");
        settings.put("tez.ignore.lib.uris", "true");
        settings.put("tez.runtime.optimize.local.fetch", "true");
        settings.put("tez.runtime.io.sort.mb", "16");
        settings.put("tez.local.cache.root.folder", Host.path(""));
        settings.put("tez.staging-dir", Host.path("tez-staging"));
        settings.put("tez.am.tez-ui.webservice.enable", "false");
        settings.put("tez.dag.status.pollinterval-ms", "10");
        settings.put("tez.task.am.heartbeat.interval-ms.max", "10");
        settings.put("tez.task.get-task.sleep.interval-ms.max", "10");
        settings.put("tez.am.sleep.time.before.exit.millis", "0");
        settings.put("tez.am.task.max.failed.attempts", "1");
        return settings;
    }
}
