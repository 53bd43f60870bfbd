package dev.udfkit.engine.exec;

import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.hive.common.type.DataTypePhysicalVariation;
import org.apache.hadoop.hive.ql.exec.MapredContext;
import org.apache.hadoop.hive.ql.exec.Operator;
import org.apache.hadoop.hive.ql.exec.Utilities;
import org.apache.hadoop.hive.ql.exec.vector.VectorDeserializeRow;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedBatchUtil;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatchCtx;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.plan.ReduceWork;
import org.apache.hadoop.hive.ql.plan.TableDesc;
import org.apache.hadoop.hive.serde2.AbstractSerDe;
import org.apache.hadoop.hive.serde2.SerDeException;
import org.apache.hadoop.hive.serde2.binarysortable.fast.BinarySortableDeserializeRead;
import org.apache.hadoop.hive.serde2.lazybinary.fast.LazyBinaryDeserializeRead;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.mapred.JobConf;

/** Feeds a vectorized reducer. As on Tez, a batch holds rows of one key, and says whether it is the last of that key. */
final class VectorReducer {
    private final Operator<?> root;
    private final VectorizedRowBatch batch;
    private final int keyColumns;
    private final VectorDeserializeRow<BinarySortableDeserializeRead> keys;
    private final VectorDeserializeRow<LazyBinaryDeserializeRead> values;
    private final boolean hasValues;

    VectorReducer(ReduceWork work, JobConf conf) throws HiveException, SerDeException {
        root = work.getReducer();
        VectorizedRowBatchCtx columns = work.getVectorizedRowBatchCtx();
        batch = columns.createVectorizedRowBatch();
        StructObjectInspector key = inspector(work.getKeyDesc());
        StructObjectInspector value = inspector(work.getTagToValueDesc().get(work.getTag()));
        keyColumns = key.getAllStructFieldRefs().size();
        TypeInfo[] types = columns.getRowColumnTypeInfos();
        DataTypePhysicalVariation[] variations = columns.getRowdataTypePhysicalVariations();
        hasValues = types.length > keyColumns;
        keys = new VectorDeserializeRow<>(BinarySortableDeserializeRead.with(
                Arrays.copyOf(types, keyColumns), true, work.getKeyDesc().getProperties()));
        keys.init(0);
        values = new VectorDeserializeRow<>(new LazyBinaryDeserializeRead(
                Arrays.copyOfRange(types, keyColumns, types.length),
                Arrays.copyOfRange(variations, keyColumns, types.length),
                true));
        values.init(keyColumns);

        MapredContext.init(false, new JobConf(conf));
        root.setParentOperators(null);
        root.initialize(conf, new ObjectInspector[] {Utilities.constructVectorizedReduceRowOI(key, value)});
    }

    private static StructObjectInspector inspector(TableDesc table) throws SerDeException {
        AbstractSerDe serde = org.apache.hadoop.util.ReflectionUtils.newInstance(table.getSerDeClass(), null);
        serde.initialize(null, table.getProperties(), null);
        return (StructObjectInspector) serde.getObjectInspector();
    }

    void run(MergedRuns input, TaskContext task) throws HiveException, IOException, InterruptedException {
        task.reads(batch);
        BytesWritable group = new BytesWritable();
        BytesWritable key = new BytesWritable();
        BytesWritable value = new BytesWritable();
        boolean more = input.next(key, value);
        while (more && !root.getDone()) {
            task.throwIfAborted();
            group.set(key);
            startBatch(group);
            long bytes = 0;
            boolean inGroup;
            do {
                addRow(value);
                bytes += value.getLength();
                more = input.next(key, value);
                inGroup = more && key.equals(group);
            } while (inGroup && batch.size < batch.getMaxSize() && bytes < VectorizedRowBatch.DEFAULT_BYTES);
            root.setNextVectorBatchGroupStatus(!inGroup);
            root.process(batch, 0);
        }
        root.close(false);
    }

    private void startBatch(BytesWritable key) throws IOException {
        batch.reset();
        keys.setBytes(key.getBytes(), 0, key.getLength());
        keys.deserialize(batch, 0);
        for (int column = 0; column < keyColumns; column++) {
            VectorizedBatchUtil.setRepeatingColumn(batch, column);
        }
    }

    private void addRow(BytesWritable value) throws IOException {
        if (hasValues) {
            values.setBytes(value.getBytes(), 0, value.getLength());
            values.deserialize(batch, batch.size);
        }
        batch.size++;
    }
}
