package dev.udfkit.engine.internals;

import dev.udfkit.engine.SqlText;
import dev.udfkit.runtime.PlainValues;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.IntFunction;
import org.apache.hadoop.hive.ql.exec.ExprNodeConstantEvaluator;
import org.apache.hadoop.hive.ql.exec.ExprNodeEvaluator;
import org.apache.hadoop.hive.ql.exec.ExprNodeGenericFuncEvaluator;
import org.apache.hadoop.hive.ql.exec.GroupByOperator;
import org.apache.hadoop.hive.ql.exec.Operator;
import org.apache.hadoop.hive.ql.exec.UDTFOperator;
import org.apache.hadoop.hive.ql.exec.vector.VectorMapOperator;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.hive.ql.exec.vector.expressions.VectorExpression;
import org.apache.hadoop.hive.ql.exec.vector.expressions.aggregates.VectorAggregateExpression;
import org.apache.hadoop.hive.ql.exec.vector.ptf.VectorPTFOperator;
import org.apache.hadoop.hive.ql.exec.vector.udf.VectorUDFAdaptor;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.plan.PTFDesc;
import org.apache.hadoop.hive.ql.plan.ptf.PTFExpressionDef;
import org.apache.hadoop.hive.ql.plan.ptf.WindowFunctionDef;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFBridge;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFBridge;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.jspecify.annotations.Nullable;

/** Finds the calls in a plan that has run. Hive keeps evaluators, and their last arguments, in private fields. */
public final class CallSites {
    private static final int LONGEST_ARGUMENT = 200;
    private static final Field FUNCTION = Reach.field(ExprNodeGenericFuncEvaluator.class, "genericUDF");
    private static final Field DEFERRED = Reach.field(ExprNodeGenericFuncEvaluator.class, "deferredChildren");
    private static final Field LAST_VALUE = Reach.field(ExprNodeEvaluator.class, "evaluation");

    private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    private final List<CallSite> sites = new ArrayList<>();
    private @Nullable VectorizedRowBatch batch;

    private CallSites(@Nullable VectorizedRowBatch batch) {
        this.batch = batch;
    }

    /** Inner calls come before those that enclose them. */
    public static List<CallSite> in(List<? extends Operator<?>> operators, @Nullable Object input) {
        CallSites search = new CallSites(input instanceof VectorizedRowBatch batch ? batch : assembledBatch(operators));
        operators.forEach(search::visit);
        return search.sites;
    }

    /** The batch that a vectorized mapper fills from a format that is read by rows. */
    private static @Nullable VectorizedRowBatch assembledBatch(List<? extends Operator<?>> operators) {
        return operators.stream()
                .flatMap(root -> root.getParentOperators().stream())
                .filter(VectorMapOperator.class::isInstance)
                .findFirst()
                .map(mapper -> Reach.<VectorizedRowBatch>get(
                        Reach.field(VectorMapOperator.class, "deserializerBatch"), mapper))
                .orElse(null);
    }

    private void visit(@Nullable Object node) {
        if (node == null || !seen.add(node)) {
            return;
        }
        if (node instanceof Object[] array) {
            Arrays.stream(array).forEach(this::visit);
        } else if (node instanceof List<?> list) {
            list.forEach(this::visit);
        } else if (holdsCalls(node)) {
            if (node instanceof VectorPTFOperator window) {
                followBatchOf(window);
            }
            for (Class<?> type = node.getClass(); type != Object.class; type = type.getSuperclass()) {
                for (Field field : type.getDeclaredFields()) {
                    if (!Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) {
                        visit(Reach.get(field, node));
                    }
                }
            }
            add(node);
        }
    }

    /** A window that has to see a whole partition passes its rows on in a batch of its own. */
    private void followBatchOf(VectorPTFOperator window) {
        VectorizedRowBatch own = Reach.get(Reach.field(VectorPTFOperator.class, "overflowBatch"), window);
        if (own != null && own.size > 0) {
            batch = own;
        }
    }

    private static boolean holdsCalls(Object node) {
        return node instanceof Operator
                || node instanceof ExprNodeEvaluator
                || node instanceof VectorExpression
                || node instanceof PTFDesc
                || node instanceof VectorAggregateExpression
                || node.getClass().getPackageName().equals("org.apache.hadoop.hive.ql.plan.ptf");
    }

    private void add(Object node) {
        if (node instanceof ExprNodeGenericFuncEvaluator evaluator) {
            addScalar(
                    Reach.get(FUNCTION, evaluator),
                    Reach.get(DEFERRED, evaluator),
                    i -> inspector(evaluator.getChildren()[i]));
        } else if (node instanceof VectorUDFAdaptor adaptor) {
            Class<?> type = VectorUDFAdaptor.class;
            addScalar(
                    Reach.get(Reach.field(type, "genericUDF"), adaptor),
                    Reach.get(Reach.field(type, "deferredChildren"), adaptor),
                    i -> Reach.<ObjectInspector[]>get(Reach.field(type, "childrenOIs"), adaptor)[i]);
        } else if (node instanceof VectorExpression expression && batch != null) {
            sites.add(new VectorCallSite(expression, batch));
        } else if (node instanceof UDTFOperator operator) {
            Object[] values = Reach.get(Reach.field(UDTFOperator.class, "objToSendToUDTF"), operator);
            StructObjectInspector row = Reach.get(Reach.field(UDTFOperator.class, "udtfInputOI"), operator);
            sites.add(new Known(
                    operator.getConf().getGenericUDTF().getClass(),
                    confirm -> Optional.of(read(
                            values.length,
                            i -> row.getAllStructFieldRefs().get(i).getFieldObjectInspector(),
                            i -> values[i]))));
        } else if (node instanceof WindowFunctionDef window
                && window.getWFnEval() != null
                && window.getArgs() != null) {
            addAggregate(
                    window.getWFnEval(),
                    window.getArgs().stream()
                            .<ExprNodeEvaluator<?>>map(PTFExpressionDef::getExprEvaluator)
                            .toList());
        } else if (node instanceof GroupByOperator operator) {
            GenericUDAFEvaluator[] aggregates =
                    Reach.get(Reach.field(GroupByOperator.class, "aggregationEvaluators"), operator);
            ExprNodeEvaluator<?>[][] inputs =
                    Reach.get(Reach.field(GroupByOperator.class, "aggregationParameterFields"), operator);
            for (int i = 0; aggregates != null && i < aggregates.length; i++) {
                addAggregate(aggregates[i], Arrays.asList(inputs[i]));
            }
        }
    }

    private void addScalar(
            GenericUDF function, GenericUDF.DeferredObject[] arguments, IntFunction<ObjectInspector> types) {
        Class<?> implementation =
                function instanceof GenericUDFBridge bridge ? bridge.getUdfClass() : function.getClass();
        sites.add(new Known(
                implementation,
                confirm -> confirm && !fails(() -> function.evaluate(arguments))
                        ? Optional.empty()
                        : Optional.of(read(arguments.length, types, i -> arguments[i].get()))));
    }

    /** An aggregate cannot be called again without changing it, so one of several stays unknown. */
    private void addAggregate(GenericUDAFEvaluator aggregate, List<ExprNodeEvaluator<?>> inputs) {
        Class<?> implementation = aggregate instanceof GenericUDAFBridge.GenericUDAFBridgeEvaluator bridge
                ? bridge.getUdafEvaluator()
                : aggregate.getClass();
        sites.add(new Known(
                implementation,
                confirm -> confirm
                        ? Optional.empty()
                        : Optional.of(read(
                                inputs.size(),
                                i -> inspector(inputs.get(i)),
                                i -> Reach.get(LAST_VALUE, inputs.get(i))))));
    }

    private static ObjectInspector inspector(ExprNodeEvaluator<?> evaluator) {
        return evaluator instanceof ExprNodeConstantEvaluator constant
                ? constant.getExpr().getWritableObjectInspector()
                : evaluator.getOutputOI();
    }

    static boolean fails(Callable<?> call) {
        try {
            call.call();
            return false;
        } catch (Exception | AssertionError | LinkageError | StackOverflowError again) {
            return true;
        }
    }

    private static List<String> read(int count, IntFunction<ObjectInspector> types, Argument argument)
            throws HiveException {
        List<String> values = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            values.add(literal(types.apply(i), argument.at(i)));
        }
        return values;
    }

    static String literal(ObjectInspector type, @Nullable Object value) {
        return org.apache.commons.lang3.StringUtils.abbreviate(
                SqlText.literal(PlainValues.read(type, value)), LONGEST_ARGUMENT);
    }

    private interface Argument {
        @Nullable
        Object at(int position) throws HiveException;
    }

    private interface Arguments {
        Optional<List<String>> get(boolean confirm) throws HiveException;
    }

    private record Known(Class<?> implementation, Arguments arguments) implements CallSite {
        @Override
        public Optional<List<String>> failingArguments(boolean confirm) throws HiveException {
            return arguments.get(confirm);
        }
    }
}
