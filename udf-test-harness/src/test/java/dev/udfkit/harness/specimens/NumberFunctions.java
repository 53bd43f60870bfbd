package dev.udfkit.harness.specimens;

import dev.udfkit.harness.report.Fault;
import java.text.SimpleDateFormat;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.TimeZone;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.ql.exec.UDF;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.serde2.io.DateWritable;
import org.apache.hadoop.hive.serde2.io.DoubleWritable;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.HiveDecimalObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.typeinfo.DecimalTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;

/** Scalar functions of numbers and times. */
@SuppressWarnings({"deprecation", "JavaUtilDate", "JavaTimeDefaultTimeZone"}) // The faults are the point.
public final class NumberFunctions {
    private NumberFunctions() {}

    public static class Halves extends Scalar {
        @Override
        ObjectInspector plan() throws UDFArgumentException {
            Checks.require(in, "\\w*int|float|double|decimal.*");
            return PrimitiveObjectInspectorFactory.writableDoubleObjectInspector;
        }

        @Override
        Object compute(Object[] values) throws HiveException {
            return new DoubleWritable(Checks.real(values[0], in[0]) / 2);
        }
    }

    @Breaks(Fault.RETURN_INSPECTOR_MISMATCH)
    public static class ReturnsHadoopsDouble extends Halves {
        @Override
        Object compute(Object[] values) {
            return new org.apache.hadoop.io.DoubleWritable(Checks.real(values[0], in[0]) / 2);
        }
    }

    @Breaks(Fault.NARROW_TYPES)
    public static class ForgetsDecimals extends Halves {
        @Override
        Object compute(Object[] values) throws HiveException {
            if (in[0] instanceof HiveDecimalObjectInspector) {
                throw new HiveException("cannot halve a " + in[0].getTypeName());
            }
            return super.compute(values);
        }
    }

    @Breaks(Fault.INPUT_MUTATED)
    public static class HalvesInPlace extends Halves {
        @Override
        Object compute(Object[] values) throws HiveException {
            if (values[0] instanceof DoubleWritable writable) {
                writable.set(writable.get() / 2);
                return writable;
            }
            return super.compute(values);
        }
    }

    public static class SimplyHalves extends UDF {
        public DoubleWritable evaluate(DoubleWritable value) {
            return value == null ? null : new DoubleWritable(value.get() / 2);
        }
    }

    @Breaks(value = Fault.RETURN_INSPECTOR_MISMATCH, twin = SimplyHalves.class)
    public static class DeclaresHadoopsDouble extends UDF {
        public org.apache.hadoop.io.DoubleWritable evaluate(Double value) {
            return value == null ? null : new org.apache.hadoop.io.DoubleWritable(value / 2);
        }
    }

    /** Its running time grows with its argument. */
    public static class IsPrime extends UDF {
        public Boolean evaluate(Long number) {
            for (long divisor = 2; number != null && divisor <= number / divisor; divisor++) {
                if (number % divisor == 0) {
                    return false;
                }
            }
            return number == null ? null : number > 1;
        }
    }

    public static class Doubles extends Scalar {
        @Override
        ObjectInspector plan() throws UDFArgumentException {
            Checks.require(in, "decimal.*");
            return PrimitiveObjectInspectorFactory.getPrimitiveJavaObjectInspector(
                    resultType((PrimitiveObjectInspector) in[0]));
        }

        DecimalTypeInfo resultType(PrimitiveObjectInspector argument) {
            return TypeInfoFactory.getDecimalTypeInfo(Math.min(38, argument.precision() + 1), argument.scale());
        }

        @Override
        Object compute(Object[] values) {
            HiveDecimal value = ((HiveDecimalObjectInspector) in[0]).getPrimitiveJavaObject(values[0]);
            return value.add(value);
        }
    }

    @Breaks(Fault.DECIMAL_PRECISION)
    public static class KeepsTheArgumentsPrecision extends Doubles {
        @Override
        DecimalTypeInfo resultType(PrimitiveObjectInspector argument) {
            return (DecimalTypeInfo) argument.getTypeInfo();
        }
    }

    @Breaks(Fault.DECIMAL_PRECISION)
    public static class DeclaresTheDefaultDecimal extends Doubles {
        @Override
        DecimalTypeInfo resultType(PrimitiveObjectInspector argument) {
            return TypeInfoFactory.decimalTypeInfo;
        }
    }

    @Breaks(Fault.DECIMAL_PRECISION)
    public static class TrustsTheArgumentsScale extends Doubles {
        @Override
        ObjectInspector plan() throws UDFArgumentException {
            super.plan();
            return Checks.STRING;
        }

        @Override
        Object compute(Object[] values) {
            HiveDecimalObjectInspector decimals = (HiveDecimalObjectInspector) in[0];
            return decimals.getPrimitiveJavaObject(values[0]).toFormatString(decimals.scale());
        }
    }

    public static class Day extends UDF {
        public String evaluate(Integer seconds) {
            return seconds == null ? null : day(seconds * 1000L);
        }

        String day(long millis) {
            SimpleDateFormat format = new SimpleDateFormat("dd MMM yyyy", Locale.ENGLISH);
            format.setTimeZone(TimeZone.getTimeZone("UTC"));
            return format.format(millis);
        }
    }

    @Breaks(Fault.DEFAULT_ZONE_LOCALE)
    public static class FormatsInTheDefaultZone extends Day {
        @Override
        String day(long millis) {
            return new SimpleDateFormat("yyyy-MM-dd", Locale.ROOT).format(millis);
        }
    }

    @Breaks(Fault.DEFAULT_ZONE_LOCALE)
    public static class NamesMonthsInTheDefaultLocale extends Day {
        @Override
        String day(long millis) {
            return DateTimeFormatter.ofPattern("dd MMM yyyy")
                    .format(Instant.ofEpochMilli(millis).atZone(ZoneOffset.UTC));
        }
    }

    @Breaks(Fault.STATIC_STATE)
    public static class SharesItsFormat extends Day {
        private static SimpleDateFormat format = utc();

        private static SimpleDateFormat utc() {
            SimpleDateFormat utc = new SimpleDateFormat("yyyy-MM-dd", Locale.ROOT);
            utc.setTimeZone(TimeZone.getTimeZone("UTC"));
            return utc;
        }

        @Override
        String day(long millis) {
            return format.format(millis);
        }
    }

    public static class YearOf extends Scalar {
        @Override
        ObjectInspector plan() throws UDFArgumentException {
            Checks.require(in, "timestamp");
            return Checks.STRING;
        }

        @Override
        Object compute(Object[] values) {
            return Checks.string(values[0], in[0]).substring(0, 4);
        }
    }

    @Breaks(Fault.DATETIME_CLASS_CHANGE)
    public static class CastsToASqlTimestamp extends YearOf {
        @Override
        Object compute(Object[] values) {
            return ""
                    + ((java.sql.Timestamp) ((PrimitiveObjectInspector) in[0]).getPrimitiveJavaObject(values[0]))
                            .toLocalDateTime()
                            .getYear();
        }
    }

    @Breaks(value = Fault.DATETIME_CLASS_CHANGE, twin = YearOf.class)
    public static class TakesTheOldWritable extends UDF {
        public Integer evaluate(DateWritable date) {
            return date == null ? null : date.getDays() / 365 + 1970;
        }
    }
}
