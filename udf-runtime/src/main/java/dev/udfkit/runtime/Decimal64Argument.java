package dev.udfkit.runtime;

import org.apache.hadoop.hive.common.type.DataTypePhysicalVariation;
import org.apache.hadoop.hive.ql.exec.vector.VectorExpressionDescriptor;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.hive.ql.exec.vector.expressions.VectorExpression;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.jspecify.annotations.Nullable;

/**
 * Stands between a call and an argument whose decimals are held as longs. On seeing such a child, Hive builds the
 * parent anew from its children alone, which loses every other argument. This class has no physical variation at all,
 * so Hive rebuilds neither it nor the call.
 */
@ForHive(min = "3.1")
public final class Decimal64Argument extends VectorExpression {
    private static final long serialVersionUID = 1L;

    static VectorExpression[] shield(VectorExpression[] children) {
        VectorExpression[] shielded = children.clone();
        for (int i = 0; i < children.length; i++) {
            if (children[i].getOutputDataTypePhysicalVariation() == DataTypePhysicalVariation.DECIMAL_64) {
                shielded[i] = new Decimal64Argument();
                shielded[i].setChildExpressions(new VectorExpression[] {children[i]});
                shielded[i].setOutputTypeInfo(children[i].getOutputTypeInfo());
            }
        }
        return shielded;
    }

    @Override
    public void evaluate(VectorizedRowBatch batch) throws HiveException {
        evaluateChildren(batch);
    }

    @Override
    public int getOutputColumnNum() {
        return getChildExpressions()[0].getOutputColumnNum();
    }

    @Override
    public @Nullable String vectorExpressionParameters() {
        return null;
    }

    @Override
    public VectorExpressionDescriptor.Descriptor getDescriptor() {
        return new VectorExpressionDescriptor.Builder().build();
    }
}
