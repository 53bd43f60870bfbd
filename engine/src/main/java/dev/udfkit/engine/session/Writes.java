package dev.udfkit.engine.session;

import dev.udfkit.engine.fs.FileGuard;
import dev.udfkit.engine.fs.NioFileSystem;
import dev.udfkit.engine.internals.Configurations;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.metastore.Warehouse;
import org.apache.hadoop.hive.metastore.api.MetaException;
import org.apache.hadoop.hive.ql.QueryPlan;
import org.apache.hadoop.hive.ql.exec.Task;
import org.apache.hadoop.hive.ql.hooks.Entity;
import org.apache.hadoop.hive.ql.hooks.WriteEntity;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.metadata.Partition;
import org.apache.hadoop.hive.ql.metadata.Table;
import org.apache.hadoop.hive.ql.plan.HiveOperation;
import org.apache.hadoop.hive.ql.plan.LoadTableDesc;
import org.apache.hadoop.hive.ql.plan.MoveWork;

/**
 * Checks every folder that a plan will change before it changes the first. Hive goes through them one by one, so a
 * refusal on the way would leave the statement half done.
 */
final class Writes {
    private static final Set<HiveOperation> DROPS =
            EnumSet.of(HiveOperation.DROPTABLE, HiveOperation.DROPDATABASE, HiveOperation.ALTERTABLE_DROPPARTS);

    private final HiveConf conf;
    /** For each partition that a dynamic insert may reach: where its new rows would appear, and its own folder. */
    private final Map<Path, Path> partitionsByStaging = new HashMap<>();

    Writes(HiveConf conf) {
        this.conf = conf;
    }

    static boolean isDrop(QueryPlan plan) {
        return DROPS.contains(plan.getOperation());
    }

    /** Checks what is known before the plan runs. */
    void check(QueryPlan plan) throws IOException, HiveException, MetaException {
        if (plan.getOperation() == HiveOperation.TRUNCATETABLE && !plan.isExplain()) {
            for (WriteEntity output : plan.getOutputs()) {
                if (output.getType() == Entity.Type.PARTITION) {
                    check(output.getPartition().getDataLocation());
                }
            }
        }
        Set<Task<?>> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Deque<Task<?>> pending = new ArrayDeque<>(plan.getRootTasks()); !pending.isEmpty(); ) {
            Task<?> task = pending.pop();
            if (seen.add(task)) {
                pending.addAll(Objects.requireNonNullElse(task.getDependentTasks(), List.of()));
                if (task.getWork() instanceof MoveWork move) {
                    check(move, plan.getRootTasks().contains(task));
                }
            }
        }
    }

    /** Checks the dynamic partitions that have been given rows so far. */
    void checkStaged() throws IOException {
        for (Map.Entry<Path, Path> partition : partitionsByStaging.entrySet()) {
            if (partition.getKey().getFileSystem(conf).exists(partition.getKey())) {
                check(partition.getValue());
            }
        }
    }

    private void check(MoveWork move, boolean movesExistingFiles) throws IOException, HiveException, MetaException {
        if (move.getLoadFileWork() != null) {
            check(move.getLoadFileWork().getTargetDir());
        }
        LoadTableDesc load = move.getLoadTableWork();
        if (load == null) {
            return;
        }
        if (movesExistingFiles && !move.isSrcLocal()) {
            for (FileStatus file : load.getSourcePath().getFileSystem(conf).globStatus(load.getSourcePath())) {
                check(file.getPath());
            }
        }
        if (load.getDPCtx() != null && load.getDPCtx().getNumDPCols() > 0) {
            notePartitions(load);
        }
    }

    private void notePartitions(LoadTableDesc load) throws HiveException, MetaException {
        // CREATE TABLE AS has no table yet.
        Table table = Hive.get().getTable(load.getTable().getTableName(), false);
        if (table == null) {
            return;
        }
        Map<String, String> fixed = new HashMap<>(load.getPartitionSpec());
        fixed.values().removeIf(value -> value == null || value.isEmpty());
        for (Partition partition : Hive.get().getPartitions(table)) {
            Map<String, String> values = new LinkedHashMap<>(partition.getSpec());
            if (values.entrySet().containsAll(fixed.entrySet())) {
                values.keySet().removeAll(fixed.keySet());
                partitionsByStaging.put(
                        new Path(load.getSourcePath(), Warehouse.makePartPath(values)), partition.getDataLocation());
            }
        }
    }

    private void check(Path path) throws IOException {
        Configurations.get(conf, FileGuard.class).checkWritable(NioFileSystem.locate(path, conf));
    }
}
