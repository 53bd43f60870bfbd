package dev.udfkit.harness.call;

import static java.util.Objects.requireNonNull;

import java.io.Serializable;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator.AggregationBuffer;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator.Mode;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** One group of an aggregate, in one pass or as a single partial that is handed over as it is. */
@SuppressWarnings("deprecation") // AggregationBuffer is still the type in every evaluator's methods.
final class AggregateInstance implements Instance {
    private final Subject subject;
    private final ObjectInspector[] arguments;
    private final boolean staged;
    private GenericUDAFEvaluator evaluator;
    private @Nullable Stage stage;
    private @Nullable AggregationBuffer buffer;

    AggregateInstance(Subject subject, ObjectInspector[] arguments, boolean staged) throws Exception {
        this.subject = subject;
        this.arguments = arguments;
        this.staged = staged;
        this.evaluator = Stage.resolve(subject, arguments);
    }

    @Override
    public void configure() {
        HiveSettings.configure(evaluator, evaluator::configure);
    }

    @Override
    public ObjectInspector initialize(ObjectInspector[] input) throws Exception {
        stage = new Stage(evaluator, staged ? Mode.PARTIAL1 : Mode.COMPLETE, input);
        buffer = null;
        return staged ? finalStage(stage).output() : stage.output();
    }

    @Override
    public Outcome call(@Nullable Object[] row) throws HiveException {
        requireNonNull(stage).add(buffer(), row);
        return Outcome.NONE;
    }

    @Override
    public Outcome finish() throws Exception {
        Outcome outcome = requireNonNull(stage).finish(buffer());
        if (staged) {
            Stage last = finalStage(stage);
            AggregationBuffer merged = last.newBuffer();
            last.add(merged, new Object[] {outcome.raw()});
            outcome = last.finish(merged);
        }
        evaluator.close();
        return outcome;
    }

    private Stage finalStage(Stage first) throws Exception {
        return Stage.start(subject, arguments, Mode.FINAL, first.output());
    }

    private AggregationBuffer buffer() throws HiveException {
        if (buffer == null) {
            buffer = requireNonNull(stage).newBuffer();
        }
        return buffer;
    }

    /** The plan holds the evaluator itself only if it is Serializable, and otherwise the name of its class. */
    @Override
    public AggregateInstance shipped() {
        try {
            evaluator = evaluator instanceof Serializable
                    ? subject.copier().copy(GenericUDAFEvaluator.class, evaluator)
                    : Subject.construct(evaluator.getClass());
        } catch (ReflectiveOperationException e) {
            throw new CopyFailure(
                    false,
                    "Hive cannot build " + evaluator.getClass().getName() + " from its class: " + Failures.describe(e),
                    e);
        }
        return this;
    }
}
