package dev.udfkit.runtime;

import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.parse.WindowingSpec;
import org.apache.hadoop.hive.ql.plan.ptf.WindowFrameDef;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.ISupportStreamingModeForWindowing;
import org.jspecify.annotations.Nullable;

/**
 * The frame {@code ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW} in one pass. Hive would otherwise aggregate the
 * whole frame again for each row.
 */
@SuppressWarnings("deprecation") // Hive deprecates AggregationBuffer, yet its abstract methods take one.
final class RunningEvaluator extends WindowEvaluator implements ISupportStreamingModeForWindowing {
    private final GenericUDAFEvaluator aggregate;

    private RunningEvaluator(GenericUDAFEvaluator aggregate) {
        this.aggregate = aggregate;
    }

    /** Null for any other frame. The aggregate is already initialised. */
    static @Nullable GenericUDAFEvaluator over(GenericUDAFEvaluator aggregate, WindowFrameDef frame) {
        boolean running = frame.getWindowType() == WindowingSpec.WindowType.ROWS
                && frame.isStartUnbounded()
                && frame.getEnd().getDirection() == WindowingSpec.Direction.CURRENT;
        return running ? new RunningEvaluator(aggregate) : null;
    }

    @Override
    public AggregationBuffer getNewAggregationBuffer() throws HiveException {
        return new Buffer(aggregate.getNewAggregationBuffer());
    }

    @Override
    public void reset(AggregationBuffer group) throws HiveException {
        ((Buffer) group).pending = false;
        aggregate.reset(((Buffer) group).inner);
    }

    @Override
    public void aggregate(AggregationBuffer group, Object[] arguments) throws HiveException {
        iterate(group, arguments);
    }

    @Override
    public void iterate(AggregationBuffer group, Object[] arguments) throws HiveException {
        aggregate.iterate(((Buffer) group).inner, arguments);
        ((Buffer) group).pending = true;
    }

    @Override
    public @Nullable Object getNextResult(AggregationBuffer group) throws HiveException {
        Buffer buffer = (Buffer) group;
        if (!buffer.pending) {
            return null;
        }
        buffer.pending = false;
        Object result = terminate(group);
        return result == null ? NULL_RESULT : result;
    }

    @Override
    public @Nullable Object evaluate(AggregationBuffer group) throws HiveException {
        return terminate(group);
    }

    @Override
    public @Nullable Object terminate(AggregationBuffer group) throws HiveException {
        return aggregate.terminate(((Buffer) group).inner);
    }

    @Override
    public int getRowsRemainingAfterTerminate() {
        return 0;
    }

    private static final class Buffer extends AbstractAggregationBuffer {
        final AggregationBuffer inner;
        boolean pending;

        Buffer(AggregationBuffer inner) {
            this.inner = inner;
        }
    }
}
