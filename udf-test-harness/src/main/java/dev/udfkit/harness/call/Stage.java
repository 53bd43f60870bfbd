package dev.udfkit.harness.call;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.apache.hadoop.hive.ql.exec.UDAF;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFBridge;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator.AggregationBuffer;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator.Mode;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFParameterInfo;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFResolver;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFResolver2;
import org.apache.hadoop.hive.ql.udf.generic.SimpleGenericUDAFParameterInfo;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** An aggregate's evaluator, initialised in one mode. */
@SuppressWarnings("deprecation") // AggregationBuffer is still the type in every evaluator's methods.
public final class Stage {
    private final GenericUDAFEvaluator evaluator;
    private final boolean partial;
    private final ObjectInspector output;

    Stage(GenericUDAFEvaluator evaluator, Mode mode, ObjectInspector... input) throws HiveException {
        this.evaluator = evaluator;
        this.partial = mode == Mode.PARTIAL1 || mode == Mode.PARTIAL2;
        this.output = requireNonNull(evaluator.init(mode, input), "init returned null in mode " + mode);
    }

    /** A new evaluator for the original arguments, configured and then initialised for the input of this stage. */
    public static Stage start(Subject subject, ObjectInspector[] arguments, Mode mode, ObjectInspector... input)
            throws Exception {
        GenericUDAFEvaluator evaluator = resolve(subject, arguments);
        HiveSettings.configure(evaluator, evaluator::configure);
        return new Stage(evaluator, mode, input);
    }

    public static GenericUDAFEvaluator resolve(Subject subject, ObjectInspector[] arguments) throws Exception {
        Object function = subject.create();
        GenericUDAFResolver resolver =
                function instanceof UDAF old ? new GenericUDAFBridge(old) : (GenericUDAFResolver) function;
        GenericUDAFParameterInfo info =
                new SimpleGenericUDAFParameterInfo(arguments, subject.isWindowOnly(), false, false);
        GenericUDAFEvaluator evaluator = resolver instanceof GenericUDAFResolver2 newer
                ? newer.getEvaluator(info)
                : resolver.getEvaluator(info.getParameters());
        if (evaluator == null) {
            throw new UDFArgumentException("the resolver has no evaluator for these types");
        }
        return evaluator;
    }

    public GenericUDAFEvaluator evaluator() {
        return evaluator;
    }

    public ObjectInspector output() {
        return output;
    }

    public AggregationBuffer newBuffer() throws HiveException {
        return evaluator.getNewAggregationBuffer();
    }

    /** Passes rows, or one partial, as this stage's mode demands. */
    public void add(AggregationBuffer buffer, @Nullable Object... input) throws HiveException {
        evaluator.aggregate(buffer, input.clone());
    }

    /** Passes every row of a sample to a buffer, and returns the buffer. */
    public AggregationBuffer addAll(AggregationBuffer buffer, Arguments arguments, Sample sample) throws HiveException {
        for (List<@Nullable Object> row : sample.rows()) {
            add(buffer, arguments.carry(row));
        }
        return buffer;
    }

    /**
     * The partial or the result, as this stage's mode demands.
     *
     * @throws UnreadableResult if this stage's inspector cannot read it
     */
    public Outcome finish(AggregationBuffer buffer) throws HiveException {
        Outcome outcome = ResultReader.read(output, evaluator.evaluate(buffer), partial);
        if (outcome.failure() instanceof UnreadableResult unreadable) {
            throw unreadable;
        }
        return outcome;
    }
}
