package dev.udfkit.engine.internals;

import java.io.IOException;
import java.time.ZoneId;
import java.util.Arrays;
import org.apache.hadoop.hive.common.type.CalendarUtils;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DateColumnVector;
import org.apache.hadoop.hive.ql.io.parquet.vector.VectorizedPrimitiveColumnReader;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector.PrimitiveCategory;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.page.PageReader;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.IntLogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;

/**
 * Hive fills a batch from Parquet with a chain of calls for each value, which costs more than most functions do. Here
 * the common types move a stretch at a time. Nested columns, and those that need converting, are left to Hive.
 */
public final class ParquetColumn extends VectorizedPrimitiveColumnReader {
    private final boolean inStretches;
    private @Nullable ParquetPage page;

    public ParquetColumn(
            ColumnDescriptor descriptor,
            PageReader pages,
            boolean skipTimestampConversion,
            ZoneId writerZone,
            boolean skipProlepticConversion,
            boolean legacyConversion,
            Type stored,
            TypeInfo declared)
            throws IOException {
        super(
                descriptor,
                pages,
                skipTimestampConversion,
                writerZone,
                skipProlepticConversion,
                legacyConversion,
                stored,
                declared);
        inStretches = descriptor.getPath().length == 1
                && descriptor.getMaxRepetitionLevel() == 0
                && storedAsDeclared(stored.asPrimitiveType(), ((PrimitiveTypeInfo) declared).getPrimitiveCategory());
    }

    static void install() {
        String reader = "org.apache.hadoop.hive.ql.io.parquet.vector.Vectorized";
        Redirects.type(reader + "ParquetRecordReader", reader + "PrimitiveColumnReader", ParquetColumn.class);
    }

    private static boolean storedAsDeclared(PrimitiveType stored, PrimitiveCategory declared) {
        LogicalTypeAnnotation meaning = stored.getLogicalTypeAnnotation();
        boolean bare = meaning == null || (meaning instanceof IntLogicalTypeAnnotation integer && integer.isSigned());
        return switch (stored.getPrimitiveTypeName()) {
            case INT32 ->
                bare
                        ? declared == PrimitiveCategory.INT || declared == PrimitiveCategory.LONG
                        : declared == PrimitiveCategory.DATE
                                && LogicalTypeAnnotation.dateType().equals(meaning);
            case INT64 -> bare && declared == PrimitiveCategory.LONG;
            case DOUBLE -> declared == PrimitiveCategory.DOUBLE;
            case BINARY ->
                (bare || LogicalTypeAnnotation.stringType().equals(meaning))
                        && (declared == PrimitiveCategory.STRING || declared == PrimitiveCategory.BINARY);
            default -> false;
        };
    }

    @Override
    public void readBatch(int rows, ColumnVector column, TypeInfo declared) throws IOException {
        if (!inStretches) {
            super.readBatch(rows, column, declared);
            return;
        }
        column.isRepeating = false;
        Arrays.fill(column.isNull, 0, rows, false);
        for (int row = 0; row < rows; ) {
            if (page == null || page.isUsedUp()) {
                page = ParquetPage.next(pageReader, descriptor, dictionary == null ? null : dictionary.getDictionary());
            }
            row = page.read(column, row, rows);
        }
        if (column instanceof DateColumnVector dates) {
            dates.setUsingProlepticCalendar(true);
            for (int row = 0; row < rows && !skipProlepticConversion; row++) {
                if (!dates.isNull[row]) {
                    dates.vector[row] = CalendarUtils.convertDateToProleptic((int) dates.vector[row]);
                }
            }
        }
    }
}
