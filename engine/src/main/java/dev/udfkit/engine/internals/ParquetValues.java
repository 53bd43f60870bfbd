package dev.udfkit.engine.internals;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.LongBuffer;
import java.util.Objects;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DoubleColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.parquet.bytes.ByteBufferInputStream;
import org.apache.parquet.column.Dictionary;
import org.apache.parquet.column.values.ValuesReader;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;

/** The values of one Parquet page: 32-bit or 64-bit integers, doubles or bytes. */
interface ParquetValues {
    /** Puts the next values into a stretch of rows, none of which is NULL. */
    void read(ColumnVector column, int from, int to) throws IOException;

    static ParquetValues plain(PrimitiveTypeName stored, ByteBufferInputStream input) throws IOException {
        ByteBuffer page = input.slice(input.available()).order(ByteOrder.LITTLE_ENDIAN);
        LongBuffer longs = page.asLongBuffer();
        DoubleBuffer doubles = page.asDoubleBuffer();
        return switch (stored) {
            case INT32 ->
                (column, from, to) -> {
                    for (int row = from; row < to; row++) {
                        longs(column)[row] = page.getInt();
                    }
                };
            case INT64 -> (column, from, to) -> longs.get(longs(column), from, to - from);
            case DOUBLE -> (column, from, to) -> doubles.get(doubles(column), from, to - from);
            default ->
                (column, from, to) -> {
                    for (int row = from; row < to; row++) {
                        int length = page.getInt();
                        int start = Objects.checkFromIndexSize(page.position(), length, page.limit());
                        ((BytesColumnVector) column).setRef(row, page.array(), page.arrayOffset() + start, length);
                        page.position(start + length);
                    }
                };
        };
    }

    static ParquetValues lookedUp(PrimitiveTypeName stored, ByteBufferInputStream input, Dictionary dictionary)
            throws IOException {
        // A page of only NULLs may lack even the width.
        ParquetRuns runs = new ParquetRuns(input, input.available() == 0 ? 0 : input.read());
        int[] ids = new int[VectorizedRowBatch.DEFAULT_SIZE];
        ParquetValues byId = eachRow(stored, dictionary, ids);
        return (column, from, to) -> {
            runs.read(ids, from, to);
            byId.read(column, from, to);
        };
    }

    private static ParquetValues eachRow(PrimitiveTypeName stored, Dictionary dictionary, int[] ids) {
        return switch (stored) {
            case INT32 ->
                (column, from, to) -> {
                    for (int row = from; row < to; row++) {
                        longs(column)[row] = dictionary.decodeToInt(ids[row]);
                    }
                };
            case INT64 ->
                (column, from, to) -> {
                    for (int row = from; row < to; row++) {
                        longs(column)[row] = dictionary.decodeToLong(ids[row]);
                    }
                };
            case DOUBLE ->
                (column, from, to) -> {
                    for (int row = from; row < to; row++) {
                        doubles(column)[row] = dictionary.decodeToDouble(ids[row]);
                    }
                };
            default ->
                (column, from, to) -> {
                    for (int row = from; row < to; row++) {
                        byte[] entry = dictionary.decodeToBinary(ids[row]).getBytesUnsafe();
                        ((BytesColumnVector) column).setRef(row, entry, 0, entry.length);
                    }
                };
        };
    }

    /** The rarer encodings are left to Parquet. */
    static ParquetValues oneByOne(PrimitiveTypeName stored, ValuesReader reader) {
        return (column, from, to) -> {
            for (int row = from; row < to; row++) {
                switch (stored) {
                    case INT32 -> longs(column)[row] = reader.readInteger();
                    case INT64 -> longs(column)[row] = reader.readLong();
                    case DOUBLE -> doubles(column)[row] = reader.readDouble();
                    default ->
                        ((BytesColumnVector) column)
                                .setVal(row, reader.readBytes().getBytesUnsafe());
                }
            }
        };
    }

    private static long[] longs(ColumnVector column) {
        return ((LongColumnVector) column).vector;
    }

    private static double[] doubles(ColumnVector column) {
        return ((DoubleColumnVector) column).vector;
    }
}
