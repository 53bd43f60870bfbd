package dev.udfkit.benchmarks.functions;

import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.writableLongObjectInspector;

import java.util.List;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.LongObjectInspector;
import org.apache.hadoop.io.LongWritable;

/** {@link Annotated#countTo}, tuned as {@link HandWritten} is. */
@SuppressWarnings("NullAway.Init") // Hive calls initialize first.
public final class HandWrittenCountTo extends GenericUDTF {
    private final LongWritable width = new LongWritable();
    private final LongWritable height = new LongWritable();
    private final Object[] row = {width, height};
    private transient LongObjectInspector number;

    @Override
    public StructObjectInspector initialize(StructObjectInspector arguments) {
        number = (LongObjectInspector) arguments.getAllStructFieldRefs().get(0).getFieldObjectInspector();
        return ObjectInspectorFactory.getStandardStructObjectInspector(
                List.of("width", "height"), List.of(writableLongObjectInspector, writableLongObjectInspector));
    }

    @Override
    public void process(Object[] arguments) throws HiveException {
        if (arguments[0] == null) {
            return;
        }
        long limit = number.get(arguments[0]);
        for (long i = 0; i < limit; i++) {
            width.set(i);
            height.set(limit);
            forward(row);
        }
    }

    @Override
    public void close() {}
}
