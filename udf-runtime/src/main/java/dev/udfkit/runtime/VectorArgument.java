package dev.udfkit.runtime;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DoubleColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorExtractRow;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector.PrimitiveCategory;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.jspecify.annotations.Nullable;

/**
 * One argument of a vectorized call. Common cases read the column's arrays. All others pass through the writable and
 * the reader that row mode uses, so that the two cannot differ.
 */
@ForHive(min = "3.1")
final class VectorArgument {
    private static final int LITERAL = -1;

    private final PrimitiveTypeInfo type;
    private final int column;
    private final @Nullable Object literal;
    private final @Nullable Object[] extracted = new Object[1];
    private @Nullable VectorExtractRow extractor;
    private @Nullable VectorizedRowBatch batch;

    private @Nullable Reader<?> reader;
    private boolean[] uniformNulls = {};
    private long[] longs = {};
    private double[] doubles = {};
    private boolean literalSpread;

    private VectorArgument(TypeInfo type, int column, @Nullable Object literal) {
        this.type = (PrimitiveTypeInfo) type;
        this.column = column;
        this.literal = literal;
    }

    static VectorArgument column(TypeInfo type, int column) {
        return new VectorArgument(type, column, null);
    }

    static VectorArgument literal(TypeInfo type, Object value) {
        return new VectorArgument(type, LITERAL, VectorLiterals.writable((PrimitiveTypeInfo) type, value));
    }

    ObjectInspector inspector() {
        return column == LITERAL
                ? PrimitiveObjectInspectorFactory.getPrimitiveWritableConstantObjectInspector(type, literal)
                : Binding.inspectorOf(type);
    }

    void load(VectorizedRowBatch next) {
        batch = next;
        if (uniformNulls.length < next.getMaxSize()) {
            uniformNulls = new boolean[next.getMaxSize()];
            longs = new long[uniformNulls.length];
            doubles = new double[uniformNulls.length];
            literalSpread = false;
        }
    }

    private ColumnVector vector() {
        return requireNonNull(batch).cols[column];
    }

    boolean repeats() {
        return column == LITERAL || vector().isRepeating;
    }

    /** The column, if it is text that the table's reader filled. No expression writes to such a column. */
    @Nullable
    BytesColumnVector storedBytes() {
        boolean stored = !repeats() && column < requireNonNull(batch).getDataColumnCount();
        return stored && vector() instanceof BytesColumnVector ? (BytesColumnVector) vector() : null;
    }

    boolean mayBeNull() {
        return column != LITERAL && !vector().noNulls && (!vector().isRepeating || vector().isNull[0]);
    }

    /** For each row, whether it is NULL. A column's own flags mean nothing while it repeats or has no NULLs. */
    boolean[] nulls() {
        boolean mayBeNull = mayBeNull();
        if (mayBeNull && !repeats()) {
            return vector().isNull;
        }
        if (uniformNulls[0] != mayBeNull) {
            Arrays.fill(uniformNulls, mayBeNull);
        }
        return uniformNulls;
    }

    @Nullable
    Object writable(int row) {
        if (column == LITERAL) {
            return literal;
        }
        if (extractor == null) {
            extractor = new VectorExtractRow();
            try {
                extractor.init(new TypeInfo[] {type}, new int[] {column});
            } catch (HiveException e) {
                throw Failures.unchecked(e);
            }
        }
        extractor.extractRow(requireNonNull(batch), row, extracted);
        return extracted[0];
    }

    private @Nullable Object read(Binding binding, int parameter, int row) {
        if (reader == null) {
            reader = binding.reader(parameter);
        }
        return reader.readOrNull(writable(row));
    }

    long[] longs(Binding binding, int parameter, Batch rows) {
        if (repeats()) {
            if (!literalSpread) {
                Object value = read(binding, parameter, 0);
                Arrays.fill(longs, value instanceof Number ? ((Number) value).longValue() : bit(value));
                literalSpread = column == LITERAL;
            }
            return longs;
        }
        boolean sameType = binding.parameter(parameter).type.typeInfo().equals(type);
        return sameType ? ((LongColumnVector) vector()).vector : narrowed(rows);
    }

    private static long bit(@Nullable Object value) {
        return Boolean.TRUE.equals(value) ? 1 : 0;
    }

    /** Hive's arithmetic can leave in a column more bits than its type has. Row mode would have dropped them. */
    private long[] narrowed(Batch rows) {
        long[] source = ((LongColumnVector) vector()).vector;
        int spare = spareBits();
        if (spare == 0) {
            return source;
        }
        long[] target = longs;
        int end = end(rows);
        for (int row = 0; row < end; row++) {
            target[row] = source[row] << spare >> spare;
        }
        return target;
    }

    private int spareBits() {
        switch (type.getPrimitiveCategory()) {
            case BYTE:
                return Long.SIZE - Byte.SIZE;
            case SHORT:
                return Long.SIZE - Short.SIZE;
            case INT:
                return Long.SIZE - Integer.SIZE;
            default:
                return 0;
        }
    }

    /** Converting numbers cannot fail, so it runs over all rows up to this one in a loop with no gaps. */
    private int end(Batch rows) {
        return rows.isDense() ? rows.size() : Math.min(longs.length, vector().isNull.length);
    }

    double[] doubles(Binding binding, int parameter, Batch rows) {
        if (repeats()) {
            if (!literalSpread) {
                Arrays.fill(doubles, number(read(binding, parameter, 0)));
                literalSpread = column == LITERAL;
            }
            return doubles;
        }
        SqlType wanted = binding.parameter(parameter).type;
        if (wanted.typeInfo().equals(type)) {
            return ((DoubleColumnVector) vector()).vector;
        }
        double[] target = doubles;
        int end = end(rows);
        if (type.getPrimitiveCategory() == PrimitiveCategory.FLOAT) {
            double[] source = ((DoubleColumnVector) vector()).vector;
            for (int row = 0; row < end; row++) {
                target[row] = (float) source[row];
            }
        } else if (type.getPrimitiveCategory() != PrimitiveCategory.DECIMAL && vector() instanceof LongColumnVector) {
            long[] source = narrowed(rows);
            boolean asFloat = wanted == SqlTypes.FLOAT;
            for (int row = 0; row < end; row++) {
                target[row] = asFloat ? (float) source[row] : (double) source[row];
            }
        } else {
            for (int i = 0; i < rows.size(); i++) {
                int row = rows.rows()[i];
                target[row] = number(read(binding, parameter, row));
            }
        }
        return target;
    }

    private static double number(@Nullable Object value) {
        return value == null ? 0 : ((Number) value).doubleValue();
    }

    Column<?> objects(Binding binding, int parameter) {
        Parameter declared = binding.parameter(parameter);
        if (repeats() && declared.type.isImmutable()) {
            Object value = read(binding, parameter, 0);
            return row -> value;
        }
        Column<?> direct = repeats() ? null : VectorReaders.of(type, declared.type, vector());
        if (direct == null) {
            return row -> read(binding, parameter, row);
        }
        if (!declared.nullable || !mayBeNull()) {
            return direct;
        }
        boolean[] nulls = nulls();
        return row -> nulls[row] ? null : direct.get(row);
    }
}
