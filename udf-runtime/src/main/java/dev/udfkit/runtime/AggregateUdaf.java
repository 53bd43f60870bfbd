package dev.udfkit.runtime;

import java.util.Arrays;
import org.apache.hadoop.hive.ql.parse.SemanticException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFParameterInfo;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;

/** The base of a generated aggregate. */
@SuppressWarnings("deprecation") // Spark knows an aggregate only by this base class.
public abstract class AggregateUdaf extends org.apache.hadoop.hive.ql.udf.generic.AbstractGenericUDAFResolver {
    protected abstract AggregateEvaluator<?> newEvaluator();

    @Override
    public final GenericUDAFEvaluator getEvaluator(GenericUDAFParameterInfo call) throws SemanticException {
        AggregateEvaluator<?> evaluator = newEvaluator();
        evaluator.plan(call.getParameterObjectInspectors());
        if (call.isDistinct()) {
            Planner.refuseIfDistinctWouldBeLost(evaluator.name);
        }
        // GROUP BY drops duplicates itself. A window leaves that to the function.
        return call.isWindowing() && call.isDistinct() ? new DistinctEvaluator(evaluator) : evaluator;
    }

    @Override
    public final GenericUDAFEvaluator getEvaluator(TypeInfo[] types) throws SemanticException {
        AggregateEvaluator<?> evaluator = newEvaluator();
        evaluator.plan(Arrays.stream(types).map(Binding::inspectorOf).toArray(ObjectInspector[]::new));
        return evaluator;
    }
}
