package dev.udfkit.engine.session;

import dev.udfkit.engine.catalog.CatalogHandler;
import dev.udfkit.engine.fs.NioFileSystem;
import dev.udfkit.engine.internals.Configurations;
import dev.udfkit.engine.internals.DistinctRewrite;
import dev.udfkit.engine.internals.TemporaryPartitions;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.conf.HiveConf.ConfVars;
import org.apache.hadoop.hive.metastore.DefaultMetaStoreFilterHookImpl;
import org.apache.hadoop.hive.metastore.HiveAlterHandler;
import org.apache.hadoop.hive.metastore.Warehouse;
import org.jspecify.annotations.Nullable;

/** The settings in which the engine differs from Hive. */
public final class Settings {
    private static final Map<String, String> PINNED = pinned();

    /** Each has a folder of that name in the session's own. */
    private static final Map<String, String> FOLDERS = Map.of(
            ConfVars.SCRATCH_DIR.varname,
            "scratch",
            ConfVars.LOCAL_SCRATCH_DIR.varname,
            "local",
            ConfVars.DOWNLOADED_RESOURCES_DIR.varname,
            "local",
            "hadoop.tmp.dir",
            "local",
            "mapreduce.cluster.local.dir",
            "local");

    private static final List<String> WAREHOUSES = List.of("hive.metastore.warehouse.dir", "metastore.warehouse.dir");

    private Settings() {}

    /** Whether the engine keeps its own value, whatever a script or a site file says. */
    public static boolean isPinned(String name) {
        return PINNED.containsKey(name)
                || FOLDERS.containsKey(name)
                || WAREHOUSES.contains(name)
                || name.equals(ConfVars.SCRIPT_WRAPPER.varname)
                || byPattern(name) != null;
    }

    static HiveConf create(String warehouse, Path sessionFolder, Map<String, String> overrides) {
        Map<String, String> pinned = new HashMap<>(PINNED);
        FOLDERS.forEach(
                (name, folder) -> pinned.put(name, sessionFolder.resolve(folder).toString()));
        WAREHOUSES.forEach(name -> pinned.put(name, warehouse));
        pinned.put(ConfVars.SCRIPT_WRAPPER.varname, Resources.scriptWrapper(sessionFolder));
        HiveConf conf = Configurations.create(name -> {
            if (name.equals(ConfVars.HIVE_EXECUTION_ENGINE.varname) && DistinctRewrite.isBeingDecided()) {
                return "tez";
            }
            String value = pinned.get(name);
            return value != null ? value : byPattern(name);
        });
        conf.setVar(ConfVars.HIVE_SESSION_ID, UUID.randomUUID().toString());
        setDefaults(conf);
        overrides.forEach(conf::set);
        return conf;
    }

    /** A real metastore's database and its password have no place here. */
    private static @Nullable String byPattern(String name) {
        return name.startsWith("javax.jdo.") || name.startsWith("datanucleus.") ? "" : NioFileSystem.setting(name);
    }

    private static void setDefaults(HiveConf conf) {
        conf.setInt("mapreduce.job.reduces", -1);
        conf.setLongVar(ConfVars.MAPRED_MAX_SPLIT_SIZE, ConfVars.MAPRED_MAX_SPLIT_SIZE.defaultLongVal);
        // As on Tez, which leaves folders inside a table after a UNION ALL.
        conf.setBoolean("mapreduce.input.fileinputformat.input.dir.recursive", true);
        // It adds a stage to every INSERT.
        conf.setBoolVar(ConfVars.HIVE_STATS_COL_AUTOGATHER, false);
        // On some queries the vectorized window operator fails, or gives wrong rows.
        conf.setBoolVar(ConfVars.HIVE_VECTORIZATION_PTF_ENABLED, false);
        // The tasks share one heap, which Hive takes to be each one's own.
        int cores = Runtime.getRuntime().availableProcessors();
        conf.setFloatVar(ConfVars.HIVE_MAP_AGGR_HASH_MEMORY, 0.25f / cores);
        conf.setIntVar(ConfVars.HIVE_VECTORIZATION_GROUPBY_MAXENTRIES, (int)
                Math.min(1_000_000, Runtime.getRuntime().maxMemory() / cores / 2048));
        // The serialised plan is among the settings, and can be longer than an environment variable may be.
        conf.setBoolVar(ConfVars.HIVE_SCRIPT_TRUNCATE_ENV, true);
    }

    private static Map<String, String> pinned() {
        Map<String, String> pinned = new HashMap<>();
        // The engine's own parts.
        pinned.put("hive.execution.engine", "mr");
        pinned.put("mapreduce.framework.name", "local");
        pinned.put("fs.defaultFS", "file:///");
        pinned.put("hive.semantic.analyzer.hook", StatementGate.class.getName());
        pinned.put("list.sink.output.formatter", RowFormatter.class.getName());
        pinned.put("hive.security.authenticator.manager", LocalUser.class.getName());
        pinned.put("hive.security.authorization.manager", NoAuthorization.class.getName());
        pinned.put("hive.txn.manager", "org.apache.hadoop.hive.ql.lockmgr.DummyTxnManager");
        pinned.put("hive.server2.materializedviews.registry.impl", "DUMMY");
        pinned.put("hive.stats.dbclass", "fs");
        pinned.put("hive.exec.stagingdir", ".hive-staging");
        pinned.put("hive.execution.mode", "container");
        pinned.put("fs.trash.interval", "0");
        // Above this size Hive would copy from an hdfs path with a DistCp job.
        pinned.put("hive.exec.copyfile.maxsize", String.valueOf(Long.MAX_VALUE));
        // Hive's planner for this shape of plan fails on a materialised CTE.
        pinned.put("hive.optimize.cte.materialize.threshold", "-1");
        each(pinned, "true", """
                hive.rpc.query.plan hive.driver.parallel.compilation
                hive.multi.insert.move.tasks.share.dependencies hive.session.silent""");
        // What would need a server, another process, a merge job or a cache of results.
        each(pinned, "false", """
                hive.support.concurrency hive.security.authorization.enabled hive.exec.parallel
                hive.exec.mode.local.auto hive.merge.mapfiles hive.merge.mapredfiles
                hive.query.results.cache.enabled hive.fetch.task.caching hive.query.history.enabled
                hive.llap.io.enabled hive.session.history.enabled hive.server2.logging.operation.enabled
                hive.create.as.insert.only hive.create.as.acid hive.strict.managed.tables hive.repl.cm.enabled
                metastore.create.as.acid metastore.strict.managed.tables metastore.repl.cm.enabled
                hive.materializedview.rewriting hive.materializedview.rewriting.sql hive.scratchdir.lock
                hive.server2.thrift.resultset.serialize.in.tasks hive.metastore.dml.events""");
        // Join and limit strategies that this planner implements apart from Tez's. Some of them lose rows.
        each(pinned, "false", """
                hive.auto.convert.sortmerge.join hive.optimize.bucketmapjoin hive.optimize.bucketmapjoin.sortedmerge
                hive.optimize.correlation hive.optimize.skewjoin hive.auto.convert.join.use.nonstaged
                hive.limit.optimize.enable""");
        pinned.put("hive.ignore.mapjoin.hint", "true");
        // Without this, Hive fails on a temporary function in the condition of a join.
        pinned.put("hive.materializedview.rewriting.sql.subquery", "true");
        each(pinned, "", """
                hive.metastore.uris metastore.thrift.uris hive.exec.pre.hooks hive.exec.post.hooks
                hive.exec.failure.hooks hive.exec.driver.run.hooks hive.query.lifetime.hooks
                hive.exec.query.redactor.hooks hive.security.metastore.authorization.manager
                hive.aux.jars.path hive.reloadable.aux.jars.path hadoop.security.credential.provider.path hadoop.security.key.provider.path""");
        // Hive starts a pool of threads for each of these, to hide the latency of a remote file system.
        each(pinned, "0", "hive.mv.files.thread hive.exec.input.listing.max.threads");
        metastore(pinned, "hmshandler.proxy", CatalogHandler.class.getName());
        metastore(pinned, "expression.proxy", TemporaryPartitions.class.getName());
        metastore(pinned, "filter.hook", DefaultMetaStoreFilterHookImpl.class.getName());
        each(pinned, HiveAlterHandler.class.getName(), "metastore.alter.handler hive.metastore.alter.impl");
        pinned.put("metastore.catalog.default", Warehouse.DEFAULT_CATALOG_NAME);
        metastore(pinned, "fastpath", "true");
        metastore(pinned, "metrics.enabled", "false");
        metastore(pinned, "client.cache.v2.enabled", "false");
        for (String unset : List.of(
                "init.hooks",
                "pre.event.listeners",
                "event.listeners",
                "transactional.event.listeners",
                "end.function.listeners",
                "ds.connection.url.hook",
                "warehouse.external.dir")) {
            metastore(pinned, unset, "");
        }
        return pinned;
    }

    private static void each(Map<String, String> settings, String value, String names) {
        Arrays.stream(names.split("\\s+")).forEach(name -> settings.put(name, value));
    }

    /** The metastore reads each setting under two names. */
    private static void metastore(Map<String, String> settings, String suffix, String value) {
        settings.put("metastore." + suffix, value);
        settings.put("hive.metastore." + suffix, value);
    }
}
