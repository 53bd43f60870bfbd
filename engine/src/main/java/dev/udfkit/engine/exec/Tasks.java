package dev.udfkit.engine.exec;

import dev.udfkit.engine.internals.Mappers;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.AbstractMapOperator;
import org.apache.hadoop.hive.ql.exec.Operator;
import org.apache.hadoop.hive.ql.exec.Utilities;
import org.apache.hadoop.hive.ql.exec.mr.ExecMapper;
import org.apache.hadoop.hive.ql.exec.mr.ExecReducer;
import org.apache.hadoop.hive.ql.io.HiveKey;
import org.apache.hadoop.hive.ql.io.IOContextMap;
import org.apache.hadoop.hive.ql.plan.ReduceWork;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.mapred.FileSplit;
import org.apache.hadoop.mapred.InputFormat;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;

/** Drives Hive's mapper and reducer. Each reads its own Kryo copy of the plan from the configuration. */
final class Tasks {
    private Tasks() {}

    static void map(JobConf conf, List<InputSplit> splits, SortBuffer output, TaskContext task) throws Exception {
        InputFormat<?, ?> format = conf.getInputFormat();
        ExecMapper mapper = new ExecMapper();
        try (output) {
            // The first reader names the columns to read, which the mapper's SerDes need.
            try (RecordReader<?, ?> reader = open(format, splits.get(0), conf)) {
                task.runs(Utilities.getMapWork(conf).getAliasToWork().values());
                mapper.configure(conf);
                mapper.ensureOutputInitialize(output, Reporter.NULL);
                feed(reader, mapper, output, task);
            }
            for (int i = 1; i < splits.size() && !Mappers.operator(mapper).getDone(); i++) {
                try (RecordReader<?, ?> reader = open(format, splits.get(i), conf)) {
                    feed(reader, mapper, output, task);
                }
            }
            if (IOContextMap.get(conf).getIOExceptions()) {
                throw new IOException("Could not read " + splits);
            }
            mapper.close();
            output.finish();
        }
    }

    private static RecordReader<?, ?> open(InputFormat<?, ?> format, InputSplit split, JobConf conf)
            throws IOException {
        if (split instanceof FileSplit file) {
            conf.set("mapreduce.map.input.file", file.getPath().toString());
        }
        return format.getRecordReader(split, conf, Reporter.NULL);
    }

    private static <K, V> void feed(RecordReader<K, V> reader, ExecMapper mapper, SortBuffer output, TaskContext task)
            throws IOException, InterruptedException {
        AbstractMapOperator operator = Mappers.operator(mapper);
        K key = reader.createKey();
        V value = reader.createValue();
        task.reads(value);
        while (reader.next(key, value) && !operator.getDone()) {
            task.throwIfAborted();
            mapper.map(key, value, output, Reporter.NULL);
        }
    }

    static void reduce(JobConf conf, MergedRuns input, TaskContext task) throws Exception {
        ReduceWork work = Utilities.getReduceWork(conf);
        Operator<?> root = work.getReducer();
        task.runs(List.of(root));
        if (work.getVectorMode()) {
            new VectorReducer(work, conf).run(input, task);
            return;
        }
        ExecReducer reducer = new ExecReducer();
        reducer.configure(conf);
        OutputCollector<Object, Object> none = (key, value) -> {
            throw new IOException("A reducer has no shuffle to write to.");
        };
        HiveKey key = new HiveKey();
        List<BytesWritable> value = List.of(new BytesWritable());
        // The reducer compares each key with the one before, so records need no grouping here.
        while (input.next(key, value.get(0)) && !root.getDone()) {
            task.throwIfAborted();
            reducer.reduce(key, value.iterator(), none, Reporter.NULL);
        }
        reducer.close();
    }
}
