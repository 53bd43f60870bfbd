package dev.udfkit.harness.specimens;

import dev.udfkit.harness.report.Fault;
import java.util.regex.Pattern;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.exec.UDFArgumentTypeException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredObject;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.BooleanObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.WritableConstantStringObjectInspector;

/** Scalar functions of two or more arguments. */
public final class PairFunctions {
    private PairFunctions() {}

    public static class Matches extends Scalar {
        transient Pattern pattern;

        @Override
        ObjectInspector plan() throws UDFArgumentException {
            Checks.require(in, "string", "string");
            pattern = null;
            if (in[1] instanceof ConstantObjectInspector constant && constant.getWritableConstantValue() != null) {
                pattern = compile(constant.getWritableConstantValue().toString());
            }
            return Checks.BOOLEAN;
        }

        @Override
        Object compute(Object[] values) {
            return pattern(values[1]).matcher(Checks.string(values[0], in[0])).find();
        }

        Pattern pattern(Object value) {
            return pattern != null ? pattern : compile(Checks.string(value, in[1]));
        }

        static Pattern compile(String text) {
            return Pattern.compile(text, Pattern.LITERAL);
        }
    }

    public static class RefusesAColumn extends Matches {
        @Override
        ObjectInspector plan() throws UDFArgumentException {
            ObjectInspector result = super.plan();
            if (pattern == null) {
                throw new UDFArgumentTypeException(1, "the pattern must be a constant");
            }
            return result;
        }
    }

    @Breaks(Fault.CONSTANT_ASSUMED)
    public static class CastsToConstant extends Matches {
        @Override
        ObjectInspector plan() throws UDFArgumentException {
            Checks.require(in, "string", "string");
            pattern = compile(String.valueOf(((ConstantObjectInspector) in[1]).getWritableConstantValue()));
            return Checks.BOOLEAN;
        }
    }

    @Breaks(Fault.CONSTANT_ASSUMED)
    public static class CastsToHivesConstant extends Matches {
        @Override
        ObjectInspector plan() throws UDFArgumentException {
            ObjectInspector result = super.plan();
            if (pattern != null) {
                pattern = compile(((WritableConstantStringObjectInspector) in[1])
                        .getWritableConstantValue()
                        .toString());
            }
            return result;
        }
    }

    @Breaks(Fault.CONSTANT_ASSUMED)
    public static class ReadsOnlyConstants extends Matches {
        @Override
        Pattern pattern(Object value) {
            return pattern;
        }
    }

    @Breaks(Fault.CONSTANT_ASSUMED)
    public static class KeepsTheFirstPattern extends Matches {
        @Override
        Pattern pattern(Object value) {
            pattern = super.pattern(value);
            return pattern;
        }
    }

    @Breaks(Fault.NULL_LITERAL)
    public static class DereferencesANullConstant extends Matches {
        @Override
        ObjectInspector plan() throws UDFArgumentException {
            Checks.require(in, "string", "string");
            pattern = in[1] instanceof ConstantObjectInspector constant
                    ? compile(constant.getWritableConstantValue().toString())
                    : null;
            return Checks.BOOLEAN;
        }
    }

    @Breaks(Fault.REINITIALIZED_INSTANCE)
    public static class KeepsAnOldConstant extends Matches {
        @Override
        ObjectInspector plan() throws UDFArgumentException {
            Pattern old = pattern;
            ObjectInspector result = super.plan();
            pattern = pattern == null ? old : pattern;
            return result;
        }
    }

    @Breaks(Fault.REINITIALIZED_INSTANCE)
    public static class KeepsItsFirstInspectors extends Matches {
        @Override
        public ObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
            return super.initialize(in == null ? arguments : in);
        }
    }

    /** Java's string inspector reads a Text too, so only an earlier writable one shows this. */
    @Breaks(Fault.REINITIALIZED_INSTANCE)
    public static class KeepsItsFirstTextInspector extends Matches {
        @Override
        public ObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
            ObjectInspector[] kept = arguments.clone();
            if (in != null && kept.length > 0) {
                kept[0] = in[0];
            }
            return super.initialize(kept);
        }
    }

    @Breaks(Fault.ASSUMED_REPRESENTATION)
    public static class ReadsBothThroughOneInspector extends Matches {
        @Override
        Pattern pattern(Object value) {
            return pattern != null ? pattern : compile(Checks.string(value, in[0]));
        }
    }

    /** The first argument, or the second if that is NULL. */
    public static class OrElse extends Scalar {
        @Override
        ObjectInspector plan() throws UDFArgumentException {
            Checks.require(in, "string", "string");
            return Checks.TEXT;
        }

        @Override
        public Object evaluate(DeferredObject[] arguments) throws HiveException {
            Object first = arguments[0].get();
            return first != null ? result(first, 0) : result(arguments[1].get(), 1);
        }

        @Override
        Object compute(Object[] values) {
            return result(values[0], 0);
        }

        Object result(Object value, int position) {
            return ((PrimitiveObjectInspector) in[position]).getPrimitiveWritableObject(value);
        }
    }

    @Breaks(Fault.CONSTANT_INSPECTOR_RETURNED)
    public static class ReturnsTheDefaultsInspector extends OrElse {
        @Override
        ObjectInspector plan() throws UDFArgumentException {
            super.plan();
            return ObjectInspectorUtils.getWritableObjectInspector(in[1]);
        }
    }

    public static class Choose extends Scalar {
        @Override
        ObjectInspector plan() throws UDFArgumentException {
            Checks.require(in, "boolean", "string", "string");
            return Checks.STRING;
        }

        @Override
        Object compute(Object[] values) {
            int chosen = ((BooleanObjectInspector) in[0]).get(values[0]) ? 1 : 2;
            return Checks.string(values[chosen], in[chosen]);
        }
    }

    @Breaks(Fault.EAGER_ARGUMENTS)
    public static class EvaluatesOneBranch extends Choose {
        @Override
        public Object evaluate(DeferredObject[] arguments) throws HiveException {
            Object condition = arguments[0].get();
            int chosen = condition != null && ((BooleanObjectInspector) in[0]).get(condition) ? 1 : 2;
            return Checks.string(arguments[chosen].get(), in[chosen]);
        }
    }

    /** It is found only by following one refusal after another. */
    public static class Bucket extends Scalar {
        @Override
        ObjectInspector plan() throws UDFArgumentException {
            Checks.require(in, "map<string,int>", "boolean", "date", "string");
            if (!(in[3] instanceof ConstantObjectInspector mode)) {
                throw new UDFArgumentException("the mode must be a constant");
            }
            if (!"weekly".equals(String.valueOf(mode.getWritableConstantValue()))) {
                throw new UDFArgumentException("unknown mode");
            }
            return Checks.INT;
        }

        @Override
        Object compute(Object[] values) {
            return ((MapObjectInspector) in[0]).getMapSize(values[0]);
        }
    }
}
