package dev.udfkit.engine.exec;

import dev.udfkit.engine.fs.NioFileSystem;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.apache.hadoop.fs.ContentSummary;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.conf.HiveConf.ConfVars;
import org.apache.hadoop.hive.ql.Context;
import org.apache.hadoop.hive.ql.exec.Operator;
import org.apache.hadoop.hive.ql.exec.Utilities;
import org.apache.hadoop.hive.ql.exec.mr.ExecDriver;
import org.apache.hadoop.hive.ql.exec.mr.ExecMapper;
import org.apache.hadoop.hive.ql.exec.mr.ExecReducer;
import org.apache.hadoop.hive.ql.io.BucketizedHiveInputFormat;
import org.apache.hadoop.hive.ql.io.CombineHiveInputFormat;
import org.apache.hadoop.hive.ql.io.DefaultHivePartitioner;
import org.apache.hadoop.hive.ql.io.HiveInputFormat;
import org.apache.hadoop.hive.ql.io.HiveOutputFormatImpl;
import org.apache.hadoop.hive.ql.io.IOPrepareCache;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.plan.MapWork;
import org.apache.hadoop.hive.ql.plan.MapredWork;
import org.apache.hadoop.hive.ql.plan.ReduceWork;
import org.apache.hadoop.hive.ql.plan.TableScanDesc;
import org.apache.hadoop.hive.ql.stats.StatsCollectionContext;
import org.apache.hadoop.mapred.InputFormat;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.jspecify.annotations.Nullable;

/** One run of a stage's plan: cuts the input into splits, runs the mappers and reducers, and commits their output. */
final class Job {
    /** The least input that is worth a task of its own. */
    private static final long BYTES_PER_TASK = 2L << 20;

    private final String stage;
    private final MapredWork work;
    private final MapWork maps;
    private final @Nullable ReduceWork reduces;
    private final JobConf job;

    Job(String stage, MapredWork work, JobConf job) {
        this.stage = stage;
        this.work = work;
        this.maps = work.getMapWork();
        this.reduces = work.getReduceWork();
        this.job = job;
    }

    void run(HiveConf conf, Context context) throws Exception {
        IOPrepareCache.get().clear();
        ContentSummary input = Utilities.getInputSummary(context, maps, null);
        int reducers = reduces == null ? 0 : chooseReducers(reduces, conf, input);
        configure(reducers, input.getLength());
        keepFiltersOutOfSharedReaders();
        try (Shuffle shuffle = new Shuffle(reducers, NioFileSystem.locate(context.getLocalScratchDir(false), job))) {
            List<List<InputSplit>> splits = SplitGroups.of(prepare(context), maps, job);
            new Workers(stage + " map", job)
                    .run(
                            splits.size(),
                            (index, task) ->
                                    Tasks.map(taskConf('m', index), splits.get(index), shuffle.writer(index), task));
            new Workers(stage + " reduce", job)
                    .run(reducers, (index, task) -> Tasks.reduce(taskConf('r', index), shuffle.reader(index), task));
        } finally {
            Utilities.clearWorkMap(job);
        }
        commit();
    }

    private int chooseReducers(ReduceWork reduces, HiveConf conf, ContentSummary input) throws IOException {
        int count = reduces.getNumReduceTasks();
        if (maps.getSamplingType() > 0) {
            // A parallel ORDER BY: one reducer gives the same order with no sampling pass.
            count = 1;
        } else if (count < 0 && job.getNumReduceTasks() > 0) {
            count = job.getNumReduceTasks();
        } else if (count < 0) {
            int toFillCores = (int) Math.min(Workers.CORES, input.getLength() / BYTES_PER_TASK);
            count = Math.max(
                    Utilities.estimateNumberOfReducers(conf, input, maps, work.isFinalMapRed()),
                    Math.min(toFillCores, conf.getIntVar(ConfVars.MAX_REDUCERS)));
        }
        reduces.setNumReduceTasks(count);
        return count;
    }

    private void configure(int reducers, long inputBytes) throws ClassNotFoundException {
        job.setMapperClass(ExecMapper.class);
        job.setReducerClass(ExecReducer.class);
        job.setPartitionerClass(DefaultHivePartitioner.class);
        job.setOutputFormat(HiveOutputFormatImpl.class);
        job.setNumReduceTasks(reducers);

        int mappers = (int) Math.max(1, Math.min(Workers.CORES, inputBytes / BYTES_PER_TASK));
        long largestSplit = HiveConf.getLongVar(job, ConfVars.MAPRED_MAX_SPLIT_SIZE);
        if (mappers > 1) {
            HiveConf.setLongVar(job, ConfVars.MAPRED_MAX_SPLIT_SIZE, Math.min(largestSplit, inputBytes / mappers + 1));
        }
        job.setNumMapTasks(mappers);
        ExecDriver.propagateSplitSettings(job, maps);
        // Scripts set these for a cluster's racks, and Hadoop refuses them when they exceed the size of a split.
        HiveConf.setLongVar(job, ConfVars.MAPRED_MIN_SPLIT_SIZE_PER_NODE, 1);
        HiveConf.setLongVar(job, ConfVars.MAPRED_MIN_SPLIT_SIZE_PER_RACK, 1);

        String format = HiveConf.getVar(job, ConfVars.HIVE_INPUT_FORMAT);
        if (maps.isUseBucketizedHiveInputFormat()) {
            format = BucketizedHiveInputFormat.class.getName();
        } else if (format.equals(CombineHiveInputFormat.class.getName()) && skipsLines()) {
            format = HiveInputFormat.class.getName();
        }
        job.setClass("mapred.input.format.class", job.getClassByName(format), InputFormat.class);
    }

    /** The reader of combined splits does not skip a text file's header or footer. */
    private boolean skipsLines() {
        return maps.getPathToPartitionInfo().values().stream()
                .map(part -> part.getTableDesc().getProperties())
                .anyMatch(table ->
                        table.containsKey("skip.header.line.count") || table.containsKey("skip.footer.line.count"));
    }

    /** One reader feeds every scan of a folder, and Parquet's would hold them all to the filters that some have. */
    private void keepFiltersOutOfSharedReaders() {
        maps.getPathToAliases().values().stream()
                .filter(aliases -> aliases.size() > 1)
                .flatMap(List::stream)
                .map(maps.getAliasToWork()::get)
                .forEach(root -> {
                    if (root != null && root.getConf() instanceof TableScanDesc scan) {
                        scan.setFilterExpr(null);
                    }
                });
    }

    /** Serialises the plan into the configuration, makes the output folders, and returns the splits. */
    private InputSplit[] prepare(Context context) throws Exception {
        work.configureJobConf(job);
        Utilities.setInputPaths(job, Utilities.getInputPaths(job, maps, context.getMRTmpPath(), context, false));
        Utilities.setMapRedWork(job, work, context.getMRTmpPath());
        if (maps.isGatheringStats() || (reduces != null && reduces.isGatheringStats())) {
            StatsCollectionContext statistics = new StatsCollectionContext(job);
            List<String> folders = Utilities.getStatsTmpDirs(maps, job);
            if (reduces != null) {
                folders.addAll(Utilities.getStatsTmpDirs(reduces, job));
            }
            statistics.setStatsTmpDirs(folders);
            Utilities.getStatsPublisher(job).init(statistics);
        }
        Utilities.createTmpDirs(job, maps);
        Utilities.createTmpDirs(job, reduces);
        return job.getInputFormat().getSplits(job, job.getNumMapTasks());
    }

    private JobConf taskConf(char kind, int index) {
        JobConf task = new JobConf(job);
        // Hive names a task's output file, and so its bucket, from this.
        task.set("mapreduce.task.attempt.id", String.format(Locale.ROOT, "attempt_local_0001_%c_%06d_0", kind, index));
        task.setInt("mapreduce.task.partition", index);
        task.setBoolean("mapreduce.task.ismap", kind == 'm');
        return task;
    }

    private void commit() throws HiveException {
        for (Operator<?> root : maps.getAliasToWork().values()) {
            root.jobClose(job, true);
        }
        if (reduces != null) {
            reduces.getReducer().jobClose(job, true);
        }
    }
}
