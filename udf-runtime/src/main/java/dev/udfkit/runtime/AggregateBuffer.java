package dev.udfkit.runtime;

import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.jspecify.annotations.Nullable;

/** One group. Every mode uses this class, since Spark and Flink hand a buffer from one mode to another. */
@GenericUDAFEvaluator.AggregationType(estimable = true)
public final class AggregateBuffer extends GenericUDAFEvaluator.AbstractAggregationBuffer {
    /** The author's object. Null until its constants are known. */
    @Nullable
    Object state;

    @Nullable
    Object @Nullable [] constants;

    /** Whether a row has confirmed the constants. */
    boolean hasRow;

    /** Left behind when Flink serialises the buffer. Only Hive asks for an estimate. */
    transient @Nullable AggregateEvaluator<?> owner;

    @Override
    public int estimate() {
        long size = 32 + (owner == null ? 0 : owner.sizeOf(this));
        return (int) Math.min(size, Integer.MAX_VALUE);
    }
}
