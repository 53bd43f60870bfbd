package dev.udfkit.runtime;

import static java.util.Objects.requireNonNull;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.stream.BaseStream;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.jspecify.annotations.Nullable;

/** The base of a generated table function. Each row is forwarded as it comes. */
public abstract class TableUdtf extends GenericUDTF implements Serializable {
    private static final long serialVersionUID = 1L;

    private final String name;
    private transient @Nullable Instance instance;
    private transient StructType.@Nullable Splitter<Object> splitter;
    private transient @Nullable Object @Nullable [] row;

    /** Why a row did not go on, kept in case the function swallows the exception. */
    private transient @Nullable HiveException lost;

    protected TableUdtf(String name) {
        this.name = name;
    }

    protected abstract Signature[] signatures();

    /** Takes the readers for the chosen overload. */
    protected abstract void bind(Binding binding);

    @Override
    public final StructObjectInspector initialize(StructObjectInspector arguments) throws UDFArgumentException {
        return plan(arguments.getAllStructFieldRefs().stream()
                .map(StructField::getFieldObjectInspector)
                .toArray(ObjectInspector[]::new));
    }

    /** The form that older versions of Spark and Flink call. */
    @Override
    @SuppressWarnings("deprecation")
    public final StructObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
        return plan(arguments);
    }

    private StructObjectInspector plan(ObjectInspector[] arguments) throws UDFArgumentException {
        Binding binding = new Overloads(name, signatures()).bind(arguments);
        Instance.discard(instance, name);
        instance = Instance.of(binding);
        bind(binding);
        StructType<?> columns = binding.signature.result instanceof StructType
                ? (StructType<?>) binding.result
                : SqlTypes.struct().field("col", binding.result).to(out -> value -> out.set(0, value));
        Fields fields = new Fields(columns.types());
        splitter = columns.splitterInto(fields);
        row = fields.values;
        return (StructObjectInspector) Binding.inspectorOf(columns.typeInfo());
    }

    /** The object whose method is the function, or null if a NULL constant rules the call out. */
    protected final @Nullable Object instance(@Nullable Object[] arguments) throws HiveException {
        try {
            return requireNonNull(instance).forRow(arguments);
        } catch (Exception e) {
            throw failure(e);
        }
    }

    /** A new consumer for each call, so that the JIT sees through it and allocates nothing. */
    protected final <T> Consumer<T> rows() {
        return this::emitRow;
    }

    private void emitRow(@Nullable Object value) {
        try {
            if (value != null) {
                requireNonNull(splitter).split(value);
            }
        } catch (Exception e) {
            throw lose(Failures.of(name, e));
        }
        try {
            forward(value == null ? new Object[requireNonNull(row).length] : row);
        } catch (HiveException e) {
            throw lose(e);
        } catch (RuntimeException e) {
            throw lose(new HiveException(e));
        }
    }

    private RuntimeException lose(HiveException cause) {
        if (lost == null) {
            lost = cause;
        }
        return Failures.unchecked(cause);
    }

    protected final void emit(@Nullable Iterable<?> results) {
        if (results != null) {
            results.forEach(rows());
        }
    }

    protected final void emitStream(@Nullable BaseStream<?, ?> results) {
        if (results == null) {
            return;
        }
        // Pushed, since an iterator would buffer a flatMap, and on this thread, since Hive's operators have no locks.
        try (BaseStream<?, ?> stream = results) {
            stream.sequential().spliterator().forEachRemaining(rows());
        }
    }

    /** Fails if a row was lost and the function swallowed the exception. */
    protected final void checkRows() throws HiveException {
        if (lost != null) {
            throw failure(lost);
        }
    }

    protected final HiveException failure(Exception thrown) {
        HiveException first = lost;
        lost = null;
        return first != null ? first : Failures.of(name, thrown);
    }

    @Override
    public final void close() throws HiveException {
        Instance.close(instance, name);
    }

    @Override
    public final String toString() {
        return name;
    }
}
