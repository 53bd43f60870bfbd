package dev.udfkit.engine.exec;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import org.apache.hadoop.hive.common.StatsSetupConst;
import org.apache.hadoop.hive.ql.Context;
import org.apache.hadoop.hive.ql.QueryPlan;
import org.apache.hadoop.hive.ql.QueryState;
import org.apache.hadoop.hive.ql.TaskQueue;
import org.apache.hadoop.hive.ql.exec.MapredContext;
import org.apache.hadoop.hive.ql.exec.Operator;
import org.apache.hadoop.hive.ql.exec.SerializationUtilities;
import org.apache.hadoop.hive.ql.exec.mapjoin.MapJoinMemoryExhaustionError;
import org.apache.hadoop.hive.ql.exec.mr.ExecMapperContext;
import org.apache.hadoop.hive.ql.exec.mr.MapredLocalTask;
import org.apache.hadoop.hive.ql.plan.MapredLocalWork;
import org.apache.hadoop.hive.ql.plan.TableScanDesc;
import org.apache.hadoop.mapred.JobConf;

/** Builds the hash tables for a map join. Unlike Hive's task, it keeps the exception of a failure. */
@SuppressWarnings("serial")
public final class HashTableStage extends MapredLocalTask {
    private static final long LARGEST_TABLE =
            Math.min(128 << 20, Runtime.getRuntime().maxMemory() / 8);

    @Override
    public void initialize(QueryState state, QueryPlan plan, TaskQueue queue, Context context) {
        this.queryState = state;
        this.context = context;
        this.conf = state.getConf();
        setInitialized();
    }

    @Override
    public int execute() {
        return StageTasks.execute(this, () -> {
            refuseLargeTables();
            JobConf job = new JobConf(conf);
            ByteArrayOutputStream plan = new ByteArrayOutputStream();
            SerializationUtilities.serializePlan(work, plan);
            new Workers(getId(), job).run(1, (index, task) -> build(plan.toByteArray(), job, task));
            return this;
        });
    }

    /** Hive goes by the size of the files, so it would spend long on a well compressed table before giving up. */
    private void refuseLargeTables() {
        for (Operator<?> root : work.getAliasToWork().values()) {
            if (root.getConf() instanceof TableScanDesc scan && scan.getTableMetadata() != null) {
                String bytes = scan.getTableMetadata().getProperty(StatsSetupConst.RAW_DATA_SIZE);
                if (org.apache.commons.lang3.math.NumberUtils.toLong(bytes) > LARGEST_TABLE) {
                    throw new MapJoinMemoryExhaustionError(scan.getAlias() + " holds " + bytes + " bytes");
                }
            }
        }
    }

    private static void build(byte[] plan, JobConf job, TaskContext task) throws Exception {
        MapredLocalWork copy =
                SerializationUtilities.deserializePlan(new ByteArrayInputStream(plan), MapredLocalWork.class);
        task.runs(copy.getAliasToWork().values());
        ExecMapperContext context = new ExecMapperContext(job);
        context.setLocalWork(copy);
        // Functions are configured only where there is a context, and get the session's time zone from it.
        MapredContext.init(true, job);
        MapredLocalTask builder = new MapredLocalTask(copy, job, true);
        builder.setExecContext(context);
        builder.startForward(null);
    }
}
