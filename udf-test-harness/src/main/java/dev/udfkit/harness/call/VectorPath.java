package dev.udfkit.harness.call;

import dev.udfkit.runtime.PlainValues;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.common.type.DataTypePhysicalVariation;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.exec.vector.VectorAssignRow;
import org.apache.hadoop.hive.ql.exec.vector.VectorExtractRow;
import org.apache.hadoop.hive.ql.exec.vector.VectorizationContext;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedBatchUtil;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedExpressions;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.hive.ql.exec.vector.expressions.VectorExpression;
import org.apache.hadoop.hive.ql.exec.vector.udf.VectorUDFAdaptor;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.plan.ExprNodeColumnDesc;
import org.apache.hadoop.hive.ql.plan.ExprNodeConstantDesc;
import org.apache.hadoop.hive.ql.plan.ExprNodeDesc;
import org.apache.hadoop.hive.ql.plan.ExprNodeGenericFuncDesc;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.jspecify.annotations.Nullable;

/** Runs a scalar function on a column batch, through the expression that Hive's own vectorizer picks for it. */
public final class VectorPath {
    /** The shapes of batch that operators pass on. */
    public enum Layout {
        DENSE("a column batch"),
        /** Every other row has been filtered out. */
        SELECTED("a filtered column batch"),
        /** Each column holds one value for all rows. */
        REPEATING("a batch of repeating columns");

        private final String description;

        Layout(String description) {
            this.description = description;
        }

        @Override
        public String toString() {
            return description;
        }
    }

    private static final class Defaults {
        static final HiveConf SETTINGS = HiveSettings.defaults();
    }

    private final Host host;
    private final Sample sample;
    private final VectorExpression expression;
    private final VectorizedRowBatch batch;
    private final TypeInfo resultType;

    private VectorPath(
            Host host, Sample sample, VectorExpression expression, VectorizedRowBatch batch, TypeInfo resultType) {
        this.host = host;
        this.sample = sample;
        this.expression = expression;
        this.batch = batch;
        this.resultType = resultType;
    }

    /** Empty if Hive would run these arguments row by row, or fold them. */
    public static Optional<VectorPath> plan(Host host, Sample sample) {
        if (!host.subject().type().isAnnotationPresent(VectorizedExpressions.class)
                || sample.parameters().stream().allMatch(Parameter::isConstant)) {
            return Optional.empty();
        }
        // Hive too answers a failure here by leaving the whole stage in row mode.
        return Optional.ofNullable((VectorPath)
                host.attempt(sample, () -> Outcome.of(vectorize(host, sample))).value());
    }

    private static @Nullable VectorPath vectorize(Host host, Sample sample) throws Exception {
        List<String> names =
                IntStream.range(0, sample.width()).mapToObj(i -> "c" + i).toList();
        List<ExprNodeDesc> children = new ArrayList<>();
        for (int i = 0; i < sample.width(); i++) {
            Parameter parameter = sample.parameters().get(i);
            children.add(
                    parameter.isConstant()
                            ? new ExprNodeConstantDesc(
                                    parameter.type(),
                                    Form.JAVA.carrier(parameter.type()).carry(parameter.value()))
                            : new ExprNodeColumnDesc(parameter.type(), names.get(i), "t", false));
        }
        ScalarInstance instance = ScalarInstance.of(host.subject());
        ObjectInspector result = instance.initialize(new Arguments(sample, Conditions.of(Form.WRITABLE)).inspectors());
        ExprNodeDesc call = new ExprNodeGenericFuncDesc(result, instance.function(), children);
        VectorizationContext context = new VectorizationContext(
                "harness",
                names,
                sample.types(),
                Collections.nCopies(sample.width(), DataTypePhysicalVariation.NONE),
                Defaults.SETTINGS);
        VectorExpression expression = context.getVectorExpression(call);
        if (expression instanceof VectorUDFAdaptor) {
            return null;
        }
        VectorExpression.doTransientInit(expression, Defaults.SETTINGS);
        String[] scratch = context.getScratchColumnTypeNames();
        VectorizedRowBatch batch = new VectorizedRowBatch(sample.width() + scratch.length);
        for (int i = 0; i < batch.cols.length; i++) {
            int extra = i - sample.width();
            batch.cols[i] = extra < 0
                    ? VectorizedBatchUtil.createColumnVector(sample.types().get(i))
                    : VectorizedBatchUtil.createColumnVector(
                            scratch[extra], context.getScratchDataTypePhysicalVariations()[extra]);
        }
        return new VectorPath(host, sample, expression, batch, call.getTypeInfo());
    }

    /** The list of results for some of the sample's rows. A repeating batch takes one row. */
    public Outcome run(Sample rows, Layout layout) {
        return host.attempt(rows, () -> {
            fill(rows, layout);
            expression.evaluate(batch);
            VectorExtractRow extractor = new VectorExtractRow();
            extractor.init(new TypeInfo[] {resultType}, new int[] {expression.getOutputColumnNum()});
            Object[] cell = new Object[1];
            ObjectInspector inspector = TypeInfoUtils.getStandardWritableObjectInspectorFromTypeInfo(resultType);
            List<@Nullable Object> results = new ArrayList<>();
            for (int i = 0; i < rows.size(); i++) {
                int index = layout == Layout.DENSE ? i : 2 * i + 1;
                extractor.extractRow(batch, index, cell);
                results.add(PlainValues.read(inspector, cell[0]));
            }
            return Outcome.of(results);
        });
    }

    private void fill(Sample rows, Layout layout) throws HiveException {
        batch.reset();
        VectorAssignRow assigner = new VectorAssignRow();
        assigner.init(sample.types().stream().map(TypeInfo::getTypeName).toList());
        Arguments arguments = new Arguments(rows, Conditions.of(Form.WRITABLE));
        for (int i = 0; i < rows.size(); i++) {
            batch.selected[i] = layout == Layout.SELECTED ? 2 * i + 1 : i;
            assigner.assignRow(
                    batch, batch.selected[i], arguments.carry(rows.rows().get(i)));
        }
        batch.selectedInUse = layout == Layout.SELECTED;
        batch.size = layout == Layout.REPEATING ? 2 : rows.size();
        for (int i = 0; i < sample.width(); i++) {
            batch.cols[i].isRepeating = layout == Layout.REPEATING;
        }
    }
}
