package dev.udfkit.benchmarks.functions;

import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.javaDoubleObjectInspector;

import java.util.List;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.DoubleObjectInspector;
import org.jspecify.annotations.Nullable;

/** {@link Annotated.Average}, tuned as {@link HandWritten} is. Its partial is the count and the sum, as an array. */
@SuppressWarnings({"NullAway.Init", "deprecation"}) // Hive calls init first, and its API names a deprecated type.
public final class HandWrittenAverage extends GenericUDAFEvaluator {
    private transient ListObjectInspector partials;
    private transient DoubleObjectInspector number;

    private static final class Totals extends AbstractAggregationBuffer {
        long count;
        double sum;
    }

    @Override
    public ObjectInspector init(Mode mode, ObjectInspector[] arguments) throws HiveException {
        super.init(mode, arguments);
        if (mode == Mode.PARTIAL1 || mode == Mode.COMPLETE) {
            number = (DoubleObjectInspector) arguments[0];
        } else {
            partials = (ListObjectInspector) arguments[0];
            number = (DoubleObjectInspector) partials.getListElementObjectInspector();
        }
        boolean partial = mode == Mode.PARTIAL1 || mode == Mode.PARTIAL2;
        return partial
                ? ObjectInspectorFactory.getStandardListObjectInspector(javaDoubleObjectInspector)
                : javaDoubleObjectInspector;
    }

    @Override
    public AggregationBuffer getNewAggregationBuffer() {
        return new Totals();
    }

    @Override
    public void reset(AggregationBuffer buffer) {
        Totals totals = (Totals) buffer;
        totals.count = 0;
        totals.sum = 0;
    }

    @Override
    public void iterate(AggregationBuffer buffer, Object[] arguments) {
        if (arguments[0] != null) {
            Totals totals = (Totals) buffer;
            totals.count++;
            totals.sum += number.get(arguments[0]);
        }
    }

    @Override
    public Object terminatePartial(AggregationBuffer buffer) {
        Totals totals = (Totals) buffer;
        return List.of((double) totals.count, totals.sum);
    }

    @Override
    public void merge(AggregationBuffer buffer, @Nullable Object partial) {
        if (partial != null) {
            Totals totals = (Totals) buffer;
            totals.count += (long) number.get(partials.getListElement(partial, 0));
            totals.sum += number.get(partials.getListElement(partial, 1));
        }
    }

    @Override
    public @Nullable Object terminate(AggregationBuffer buffer) {
        Totals totals = (Totals) buffer;
        return totals.count == 0 ? null : totals.sum / totals.count;
    }
}
