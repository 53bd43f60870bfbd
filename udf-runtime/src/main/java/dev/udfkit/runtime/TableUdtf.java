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
    private transient @Nullable Rows rows;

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
        SqlType columns = binding.signature.result instanceof StructType
                ? binding.result
                : SqlTypes.struct().field("col", binding.result).to(out -> value -> out.set(0, value));
        rows = new Rows((StructType<?>) columns);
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

    @SuppressWarnings("unchecked")
    protected final <T> Consumer<T> rows() {
        return (Consumer<T>) requireNonNull(rows);
    }

    protected final void emit(@Nullable Iterable<?> results) {
        if (results != null) {
            Consumer<Object> out = rows();
            for (Object result : results) {
                out.accept(result);
            }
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
        HiveException lost = requireNonNull(rows).takeFailure();
        if (lost != null) {
            throw lost;
        }
    }

    protected final HiveException failure(Exception thrown) {
        HiveException lost = rows == null ? null : rows.takeFailure();
        return lost != null ? lost : Failures.of(name, thrown);
    }

    @Override
    public final void close() throws HiveException {
        Instance.close(instance, name);
    }

    @Override
    public final String toString() {
        return name;
    }

    private final class Rows implements Consumer<@Nullable Object> {
        private final StructType.Splitter<Object> splitter;
        private final @Nullable Object[] row;
        private @Nullable HiveException failure;

        Rows(StructType<?> columns) {
            Fields out = new Fields(columns.types());
            splitter = columns.splitterInto(out);
            row = out.values;
        }

        @Override
        public void accept(@Nullable Object value) {
            try {
                if (value != null) {
                    splitter.split(value);
                }
            } catch (Exception e) {
                throw lose(Failures.of(name, e));
            }
            try {
                forward(value == null ? new Object[row.length] : row);
            } catch (HiveException e) {
                throw lose(e);
            } catch (RuntimeException e) {
                throw lose(new HiveException(e));
            }
        }

        private RuntimeException lose(HiveException cause) {
            if (failure == null) {
                failure = cause;
            }
            return Failures.unchecked(cause);
        }

        @Nullable
        HiveException takeFailure() {
            HiveException taken = failure;
            if (taken != null) {
                failure = null;
            }
            return taken;
        }
    }
}
