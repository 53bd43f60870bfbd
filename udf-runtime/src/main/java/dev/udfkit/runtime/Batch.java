package dev.udfkit.runtime;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.ql.exec.MapredContext;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DoubleColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.UDFType;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.jspecify.annotations.Nullable;

/**
 * One batch as a generated loop sees it. Selection, NULLs, repeating columns, literals and conversions are settled
 * here, so that the loop has only flat arrays and a list of rows.
 */
@ForHive(min = "3.1")
public final class Batch {
    private final VectorCall call;
    private final ScalarUdf function;
    private final Binding binding;
    private final VectorArgument[] arguments;
    private final boolean deterministic;
    private final LongColumnVector verdicts = new LongColumnVector();

    private ColumnVector output = verdicts;
    private int[] everyRow = {};
    private int[] callable = {};
    private int[] rows = {};
    private int size;
    private @Nullable Object instance;

    Batch(VectorCall call, String pattern, Object[] given, TypeInfo[] types) throws HiveException {
        this.call = call;
        arguments = new VectorArgument[given.length];
        Arrays.setAll(
                arguments,
                i -> pattern.charAt(i) == VectorCall.COLUMN
                        ? VectorArgument.column(types[i], (Integer) given[i])
                        : VectorArgument.literal(types[i], given[i]));
        function = call.newFunction();
        binding = function.plan(
                Arrays.stream(arguments).map(VectorArgument::inspector).toArray(ObjectInspector[]::new));
        UDFType declared = function.getClass().getAnnotation(UDFType.class);
        deterministic = declared == null || declared.deterministic();
        // A vector expression has no close of its own, but the task closes the functions that it is told of.
        MapredContext task = MapredContext.get();
        if (task != null) {
            task.setup(function);
        }
    }

    void project(VectorizedRowBatch batch, int column) throws HiveException {
        output = batch.cols[column];
        try {
            run(batch);
        } catch (Exception e) {
            throw function.failure(e);
        }
    }

    void filter(VectorizedRowBatch batch) throws HiveException {
        verdicts.ensureSize(batch.getMaxSize(), false);
        try {
            run(batch);
        } catch (Exception e) {
            throw function.failure(e);
        }
        if (verdicts.isRepeating) {
            batch.size = isTrue(0) ? batch.size : 0;
            return;
        }
        int kept = 0;
        for (int i = 0; i < size; i++) {
            int row = rows[i];
            batch.selected[kept] = row;
            kept += isTrue(row) ? 1 : 0;
        }
        batch.selectedInUse |= kept < batch.size;
        batch.size = kept;
    }

    private boolean isTrue(int row) {
        return !verdicts.isNull[row] && verdicts.vector[row] != 0;
    }

    private void run(VectorizedRowBatch batch) throws Exception {
        if (everyRow.length < batch.getMaxSize()) {
            everyRow = IntStream.range(0, batch.getMaxSize()).toArray();
            callable = new int[everyRow.length];
        }
        boolean oneCall = deterministic;
        for (VectorArgument argument : arguments) {
            argument.load(batch);
            oneCall &= argument.repeats();
        }
        Arrays.fill(output.isNull, false);
        output.noNulls = true;
        output.isRepeating = oneCall;
        rows = batch.selectedInUse && !oneCall ? batch.selected : everyRow;
        size = oneCall ? 1 : batch.size;
        for (int i = 0; i < binding.signature.firstConstant(); i++) {
            if (!binding.parameter(i).nullable && arguments[i].mayBeNull()) {
                dropNulls(arguments[i].nulls());
            }
        }
        if (size > 0 && findInstance()) {
            call.apply(binding.overload(), this);
        } else {
            output.isRepeating = true;
            setNull(0);
        }
    }

    private void dropNulls(boolean[] nulls) {
        int[] from = rows;
        int[] to = callable;
        boolean[] outputNulls = output.isNull;
        int kept = 0;
        for (int i = 0; i < size; i++) {
            int row = from[i];
            boolean isNull = nulls[row];
            outputNulls[row] = isNull;
            to[kept] = row;
            kept += isNull ? 0 : 1;
        }
        if (kept < size) {
            output.noNulls = false;
            rows = to;
            size = kept;
        }
    }

    /** False if a NULL constant rules the call out. */
    private boolean findInstance() throws Exception {
        Instance holder = function.instanceHolder();
        if (holder == null) {
            return true;
        }
        @Nullable Object[] values = new Object[arguments.length];
        for (int i = 0; i < size && holder.settled() == null; i++) {
            for (int constant = binding.signature.firstConstant(); constant < values.length; constant++) {
                values[constant] = arguments[constant].writable(rows[i]);
            }
            instance = holder.forRow(values);
        }
        return instance != null;
    }

    /** How many rows need a call. */
    public int size() {
        return size;
    }

    /** The rows that need a call, in the first {@link #size()} places. */
    public int[] rows() {
        return rows;
    }

    /** Whether those are simply the first rows, so that a loop needs no list and the JIT can use SIMD. */
    public boolean isDense() {
        return rows == everyRow;
    }

    public Object instance() {
        return requireNonNull(instance);
    }

    /** A whole number, or a boolean as 0 or 1, for each row. */
    public long[] longs(int parameter) {
        return arguments[parameter].longs(binding, parameter, this);
    }

    public double[] doubles(int parameter) {
        return arguments[parameter].doubles(binding, parameter, this);
    }

    public boolean[] nulls(int parameter) {
        return arguments[parameter].nulls();
    }

    @SuppressWarnings("unchecked")
    public <T> Column<T> column(int parameter) {
        return (Column<T>) arguments[parameter].objects(binding, parameter);
    }

    public long[] longResults() {
        return ((LongColumnVector) output).vector;
    }

    public double[] doubleResults() {
        return ((DoubleColumnVector) output).vector;
    }

    @SuppressWarnings("unchecked")
    public <T> ResultColumn<T> results() {
        BytesColumnVector stored = null;
        for (int i = 0; stored == null && i < arguments.length; i++) {
            stored = arguments[i].storedBytes();
        }
        return (ResultColumn<T>) VectorWriters.of(binding.result, output, stored);
    }

    public void setNull(int row) {
        output.isNull[row] = true;
        output.noNulls = false;
    }
}
