package dev.udfkit.runtime;

import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;

/** An evaluator that wraps another for use in a window, where there are no partial results. */
@SuppressWarnings("deprecation") // Hive deprecates AggregationBuffer, yet its abstract methods take one.
abstract class WindowEvaluator extends GenericUDAFEvaluator {
    @Override
    public final Object terminatePartial(AggregationBuffer group) throws HiveException {
        throw noPartials();
    }

    @Override
    public final void merge(AggregationBuffer group, Object partial) throws HiveException {
        throw noPartials();
    }

    private static HiveException noPartials() {
        return new HiveException("a window has no partial results");
    }
}
