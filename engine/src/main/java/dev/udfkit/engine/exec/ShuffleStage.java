package dev.udfkit.engine.exec;

import org.apache.hadoop.hive.ql.Context;
import org.apache.hadoop.hive.ql.QueryPlan;
import org.apache.hadoop.hive.ql.QueryState;
import org.apache.hadoop.hive.ql.TaskQueue;
import org.apache.hadoop.hive.ql.exec.mr.MapRedTask;
import org.apache.hadoop.mapred.JobConf;

/** A map stage, with its shuffle and reducers if it has any. */
@SuppressWarnings("serial")
public final class ShuffleStage extends MapRedTask {
    private static final ClassLoader NO_RESOURCES = new ClassLoader(null) {};

    public ShuffleStage() {
        this(swapContextLoader(NO_RESOURCES));
    }

    /** The superclass makes a JobConf that is never used, which would parse Hadoop's XML defaults if it found them. */
    private ShuffleStage(ClassLoader original) {
        super();
        swapContextLoader(original);
    }

    private static ClassLoader swapContextLoader(ClassLoader loader) {
        ClassLoader original = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(loader);
        return original;
    }

    @Override
    public void initialize(QueryState state, QueryPlan plan, TaskQueue queue, Context context) {
        this.queryState = state;
        this.queryPlan = plan;
        this.taskQueue = queue;
        this.context = context;
        this.conf = state.getConf();
        setInitialized();
    }

    @Override
    public int execute() {
        return StageTasks.execute(this, () -> {
            JobConf jobConf = new JobConf(conf);
            setInputAttributes(jobConf);
            new Job(getId(), work, jobConf).run(conf, context);
            return this;
        });
    }
}
