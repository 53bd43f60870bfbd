package dev.udfkit.runtime;

import dev.udfkit.annotation.Utf8;
import java.util.Arrays;
import java.util.StringJoiner;
import org.apache.hadoop.hive.ql.exec.vector.VectorExpressionDescriptor;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.hive.ql.exec.vector.expressions.VectorExpression;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.jspecify.annotations.Nullable;

/**
 * The base of the classes that run a generated function on column batches. Hive wants one class for each pattern of
 * columns and literals, and tells none of them which overload it chose, so each chooses again from its input types.
 *
 * <p>Hive 2.3 builds these classes too, only to ask for their descriptors. All the rest is therefore in {@link Batch}.
 */
@ForHive(min = "3.1")
public abstract class VectorCall extends VectorExpression {
    private static final long serialVersionUID = 1L;

    static final char COLUMN = 'c';
    private static final int NO_OUTPUT = -1;

    private final String pattern;
    private final boolean filter;

    /** For each argument, the number of its column or the value of its literal. */
    @SuppressWarnings("serial") // Hive ships plans with Kryo.
    private Object[] arguments = {};

    private int output = NO_OUTPUT;
    private transient @Nullable Batch batch;

    /** @param pattern for each argument, {@code c} for a column or {@code l} for a literal */
    protected VectorCall(String pattern, boolean filter) {
        // The constructor without arguments is the only one that every version of Hive has.
        this.pattern = pattern;
        this.filter = filter;
    }

    /** Takes what Hive passes to the constructor: the arguments and then, unless this is a filter, the output. */
    protected final void connect(Object... given) {
        arguments = Arrays.copyOf(given, pattern.length());
        output = filter ? NO_OUTPUT : (Integer) given[pattern.length()];
    }

    protected abstract ScalarUdf newFunction();

    /** Calls one overload for the rows of a batch. */
    protected abstract void apply(int overload, Batch batch) throws Exception;

    @Override
    public final void evaluate(VectorizedRowBatch rows) throws HiveException {
        evaluateChildren(rows);
        if (rows.size == 0) {
            return;
        }
        if (batch == null) {
            batch = new Batch(this, pattern, arguments, getInputTypeInfos());
        }
        if (filter) {
            batch.filter(rows);
        } else {
            batch.project(rows, output);
        }
    }

    @Override
    public final int getOutputColumnNum() {
        return output;
    }

    @Override
    public final void setChildExpressions(VectorExpression[] children) {
        super.setChildExpressions(children == null ? null : Decimal64Argument.shield(children));
    }

    @Override
    public final VectorExpressionDescriptor.Descriptor getDescriptor() {
        VectorExpressionDescriptor.Builder descriptor = new VectorExpressionDescriptor.Builder();
        if (Temporals.LEGACY_HOST || Planner.isSeekingDecimal64()) {
            return descriptor.setNumArguments(-1).build();
        }
        descriptor.setMode(
                filter ? VectorExpressionDescriptor.Mode.FILTER : VectorExpressionDescriptor.Mode.PROJECTION);
        for (int i = 0; i < pattern.length(); i++) {
            // Planning has already refused every type that does not convert.
            descriptor.setArgumentType(i, VectorExpressionDescriptor.ArgumentType.ALL_FAMILY);
            descriptor.setInputExpressionType(
                    i,
                    pattern.charAt(i) == COLUMN
                            ? VectorExpressionDescriptor.InputExpressionType.COLUMN
                            : VectorExpressionDescriptor.InputExpressionType.SCALAR);
        }
        return descriptor.setNumArguments(pattern.length()).build();
    }

    @Override
    public final String vectorExpressionParameters() {
        StringJoiner text = new StringJoiner(", ");
        for (int i = 0; i < arguments.length; i++) {
            Object argument = arguments[i];
            text.add(
                    pattern.charAt(i) == COLUMN
                            ? getColumnParamString(i, (Integer) argument)
                            : "val " + (argument instanceof byte[] ? Utf8.wrap((byte[]) argument) : argument));
        }
        return text.toString();
    }

    /** What {@code EXPLAIN VECTORIZATION} shows. */
    @Override
    public final String toString() {
        String result = filter ? "" : " -> " + output + ":" + getOutputTypeInfo();
        return newFunction().getClass().getSimpleName() + "." + super.toString() + result;
    }

    /* Keeps a member class of Hive 2.3 out of generated code, as in AggregateEvaluator. */

    @SuppressWarnings("unused")
    private interface Type {}
}
