package dev.udfkit.engine.internals;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorExtractRow;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.hive.ql.exec.vector.expressions.VectorExpression;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;

/** A vectorized call. It keeps no trace of the row that threw, so the rows of its batch are tried one by one. */
record VectorCallSite(VectorExpression expression, VectorizedRowBatch batch) implements CallSite {
    private static final Pattern COLUMN = Pattern.compile("col (\\d+):([^/]+)(/.*)?");

    @Override
    public Class<?> implementation() {
        return expression.getClass();
    }

    @Override
    public Optional<List<String>> failingArguments(boolean confirm) throws HiveException {
        int[] selected = batch.selected;
        int size = batch.size;
        boolean selectedInUse = batch.selectedInUse;
        try {
            for (int i = 0; i < size; i++) {
                int row = selectedInUse ? selected[i] : i;
                batch.selected = new int[selected.length];
                batch.selected[0] = row;
                batch.selectedInUse = true;
                batch.size = 1;
                if (CallSites.fails(() -> {
                    expression.evaluate(batch);
                    return row;
                })) {
                    return Optional.of(columns(row));
                }
            }
            return Optional.empty();
        } finally {
            batch.selected = selected;
            batch.size = size;
            batch.selectedInUse = selectedInUse;
        }
    }

    /** An expression tells its inputs only in the text for EXPLAIN, such as "col 0:int, val 3". */
    private List<String> columns(int row) {
        List<String> values = new ArrayList<>();
        for (String parameter : expression.vectorExpressionParameters().split(", (?=col |val )", -1)) {
            Matcher column = COLUMN.matcher(parameter);
            if (column.matches()) {
                TypeInfo type = TypeInfoUtils.getTypeInfoFromTypeString(column.group(2));
                ObjectInspector inspector = TypeInfoUtils.getStandardWritableObjectInspectorFromTypeInfo(type);
                ColumnVector vector = batch.cols[Integer.parseInt(column.group(1))];
                values.add(CallSites.literal(
                        inspector, new VectorExtractRow().extractRowColumn(vector, type, inspector, row)));
            } else {
                values.add(parameter.replaceFirst("^val ", ""));
            }
        }
        return values;
    }
}
