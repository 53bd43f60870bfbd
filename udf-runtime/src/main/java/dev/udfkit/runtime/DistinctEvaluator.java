package dev.udfkit.runtime;

import static java.util.Objects.requireNonNull;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.plan.ptf.WindowFrameDef;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.jspecify.annotations.Nullable;

/** {@code DISTINCT} in a window: passes on only the first of the rows that are equal in SQL. */
@SuppressWarnings("deprecation") // Hive deprecates AggregationBuffer, yet its abstract methods take one.
public final class DistinctEvaluator extends WindowEvaluator implements Serializable {
    private static final long serialVersionUID = 1L;

    private @Nullable AggregateEvaluator<?> aggregate;
    private transient Reader<?> @Nullable [] readers;

    /** For Kryo. */
    public DistinctEvaluator() {}

    DistinctEvaluator(AggregateEvaluator<?> aggregate) {
        this.aggregate = aggregate;
    }

    private AggregateEvaluator<?> wrapped() {
        return requireNonNull(aggregate);
    }

    @Override
    public ObjectInspector init(Mode mode, ObjectInspector[] arguments) throws HiveException {
        super.init(mode, arguments);
        readers = Arrays.stream(arguments)
                .map(argument -> VariableType.natural(TypeInfoUtils.getTypeInfoFromObjectInspector(argument))
                        .reader(argument, "an argument"))
                .toArray(Reader<?>[]::new);
        return wrapped().init(mode, arguments);
    }

    @Override
    public AggregationBuffer getNewAggregationBuffer() throws HiveException {
        return new Buffer(wrapped().getNewAggregationBuffer());
    }

    @Override
    public void reset(AggregationBuffer group) throws HiveException {
        ((Buffer) group).seen.clear();
        wrapped().reset(((Buffer) group).inner);
    }

    @Override
    public void iterate(AggregationBuffer group, Object[] arguments) throws HiveException {
        List<@Nullable Object> row = new ArrayList<>(arguments.length);
        for (Reader<?> reader : requireNonNull(readers)) {
            row.add(reader.readOrNull(arguments[row.size()]));
        }
        if (((Buffer) group).seen.add(row)) {
            wrapped().iterate(((Buffer) group).inner, arguments);
        }
    }

    @Override
    public @Nullable Object terminate(AggregationBuffer group) throws HiveException {
        return wrapped().terminate(((Buffer) group).inner);
    }

    @Override
    public @Nullable GenericUDAFEvaluator getWindowingEvaluator(WindowFrameDef frame) {
        return RunningEvaluator.over(this, frame);
    }

    private static final class Buffer extends AbstractAggregationBuffer {
        final Set<List<@Nullable Object>> seen = new HashSet<>();
        final AggregationBuffer inner;

        Buffer(AggregationBuffer inner) {
            this.inner = inner;
        }
    }
}
