package dev.udfkit.engine.internals;

import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.parquet.bytes.ByteBufferInputStream;
import org.apache.parquet.bytes.BytesUtils;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.Dictionary;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.ValuesType;
import org.apache.parquet.column.page.DataPage;
import org.apache.parquet.column.page.DataPageV1;
import org.apache.parquet.column.page.DataPageV2;
import org.apache.parquet.column.page.PageReader;
import org.apache.parquet.column.values.ValuesReader;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.jspecify.annotations.Nullable;

/** One page of a Parquet column that is not nested: a mark for each row, then a value for each that is not NULL. */
final class ParquetPage {
    private static final int PRESENT = 1;
    private static final int[] ALL_PRESENT = new int[VectorizedRowBatch.DEFAULT_SIZE];

    static {
        Arrays.fill(ALL_PRESENT, PRESENT);
    }

    private interface Marks {
        void read(int[] marks, int from, int to) throws IOException;
    }

    private static final Marks OF_REQUIRED_COLUMN = (marks, from, to) -> Arrays.fill(marks, from, to, PRESENT);

    private final int[] present = new int[VectorizedRowBatch.DEFAULT_SIZE];
    private final Marks marks;
    private final ParquetValues values;
    private int rowsLeft;

    private ParquetPage(int rows, Marks marks, ParquetValues values) {
        this.rowsLeft = rows;
        this.marks = marks;
        this.values = values;
    }

    static ParquetPage next(PageReader pages, ColumnDescriptor column, @Nullable Dictionary dictionary)
            throws IOException {
        DataPage page = pages.readPage();
        if (page == null) {
            throw new IOException("The Parquet column " + column + " has fewer rows than its file claims.");
        }
        int rows = page.getValueCount();
        boolean required = column.getMaxDefinitionLevel() == 0;
        if (page instanceof DataPageV2 split) {
            Marks marks = required
                    ? OF_REQUIRED_COLUMN
                    : new ParquetRuns(split.getDefinitionLevels().toInputStream(), 1)::read;
            ByteBufferInputStream input = split.getData().toInputStream();
            return new ParquetPage(rows, marks, values(column, split.getDataEncoding(), input, rows, dictionary));
        }
        DataPageV1 whole = (DataPageV1) page;
        ByteBufferInputStream input = whole.getBytes().toInputStream();
        Marks marks = required ? OF_REQUIRED_COLUMN : leadingMarks(column, whole.getDlEncoding(), input, rows);
        return new ParquetPage(rows, marks, values(column, whole.getValueEncoding(), input, rows, dictionary));
    }

    private static Marks leadingMarks(ColumnDescriptor column, Encoding encoding, ByteBufferInputStream input, int rows)
            throws IOException {
        if (encoding == Encoding.RLE) {
            return new ParquetRuns(input.sliceStream(BytesUtils.readIntLittleEndian(input)), 1)::read;
        }
        ValuesReader reader = encoding.getValuesReader(column, ValuesType.DEFINITION_LEVEL);
        reader.initFromPage(rows, input);
        return (marks, from, to) -> {
            for (int row = from; row < to; row++) {
                marks[row] = reader.readInteger();
            }
        };
    }

    private static ParquetValues values(
            ColumnDescriptor column,
            Encoding encoding,
            ByteBufferInputStream input,
            int rows,
            @Nullable Dictionary dictionary)
            throws IOException {
        PrimitiveTypeName stored = column.getPrimitiveType().getPrimitiveTypeName();
        if (encoding == Encoding.PLAIN) {
            return ParquetValues.plain(stored, input);
        }
        if (encoding.usesDictionary()) {
            if (dictionary == null) {
                throw new IOException("The Parquet column " + column + " lacks its dictionary.");
            }
            return ParquetValues.lookedUp(stored, input, dictionary);
        }
        ValuesReader reader = encoding.getValuesReader(column, ValuesType.VALUES);
        reader.initFromPage(rows, input);
        return ParquetValues.oneByOne(stored, reader);
    }

    boolean isUsedUp() {
        return rowsLeft == 0;
    }

    /** Fills rows until {@code limit} or the end of the page, and returns the first row that is still empty. */
    int read(ColumnVector column, int from, int limit) throws IOException {
        int to = from + Math.min(limit - from, rowsLeft);
        rowsLeft -= to - from;
        marks.read(present, from, to);
        for (int row = from; row < to; ) {
            int untilNull = Arrays.mismatch(present, row, to, ALL_PRESENT, row, to);
            int end = untilNull < 0 ? to : row + untilNull;
            values.read(column, row, end);
            for (row = end; row < to && present[row] != PRESENT; row++) {
                column.isNull[row] = true;
                column.noNulls = false;
            }
        }
        return to;
    }
}
