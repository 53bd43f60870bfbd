package dev.udfkit.runtime;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.Serializable;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/**
 * The base of a generated scalar function. All that {@code initialize} works out is transient and is replaced by the
 * next call, since hosts serialise an initialised function and initialise it again.
 */
public abstract class ScalarUdf extends GenericUDF implements Serializable {
    private static final long serialVersionUID = 1L;

    private final String name;
    private transient @Nullable Instance instance;

    protected ScalarUdf(String name) {
        this.name = name;
    }

    protected abstract Signature[] signatures();

    /** Takes the readers and the writer for the chosen overload. */
    protected abstract void bind(Binding binding);

    @Override
    public final ObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
        return plan(arguments).resultInspector;
    }

    @Override
    public final ObjectInspector initializeAndFoldConstants(ObjectInspector[] arguments) throws UDFArgumentException {
        try {
            return super.initializeAndFoldConstants(arguments);
        } catch (UDFArgumentException e) {
            if (!Planner.mayBeUnconvertedLiteral(e)) {
                throw e;
            }
            // Left unfolded. If the fault is the function's own, it shows again when the query runs.
            return initialize(arguments);
        }
    }

    final Binding plan(ObjectInspector[] arguments) throws UDFArgumentException {
        Binding binding = new Overloads(name, signatures()).bind(arguments);
        Instance.discard(instance, name);
        instance = Instance.of(binding);
        bind(binding);
        return binding;
    }

    /** The object whose method is the function, or null if a NULL constant rules the call out. */
    protected final @Nullable Object instance(GenericUDF.DeferredObject[] arguments) throws HiveException {
        Object settled = requireNonNull(instance).settled();
        if (settled != null) {
            return settled;
        }
        @Nullable Object[] row = values(arguments);
        try {
            return instance.forRow(row);
        } catch (Exception e) {
            throw failure(e);
        }
    }

    final @Nullable Instance instanceHolder() {
        return instance;
    }

    protected static @Nullable Object[] values(GenericUDF.DeferredObject[] arguments) throws HiveException {
        @Nullable Object[] values = new Object[arguments.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = arguments[i].get();
        }
        return values;
    }

    protected final HiveException failure(Exception thrown) {
        HiveException failure = Failures.of(name, thrown);
        if (Temporals.LEGACY_HOST) {
            // Vectorized Hive 2.3 turns a HiveException from a function into NULL, and goes on.
            throw new IllegalStateException(failure.getMessage(), failure);
        }
        return failure;
    }

    protected final void closeInstance() throws IOException {
        try {
            Instance.close(instance, name);
        } catch (HiveException e) {
            throw new IOException(e.getMessage(), e.getCause());
        }
    }

    @Override
    public final String getFuncName() {
        return name;
    }

    @Override
    public final String getDisplayString(String[] children) {
        return name + "(" + String.join(", ", children) + ")";
    }

    /* These keep Hive's member classes out of generated code, as in AggregateEvaluator. */

    @SuppressWarnings("unused")
    private interface DeferredObject {}

    @SuppressWarnings("unused")
    private interface DeferredJavaObject {}

    @SuppressWarnings("unused")
    private interface SettableDeferredJavaObject {}
}
