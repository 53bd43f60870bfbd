package dev.udfkit.engine.files;

import java.math.BigDecimal;
import java.math.MathContext;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;

/** Finds the usual type that holds every number of a column without losing a digit. */
final class NumberSurvey {
    private static final int DIGITS_OF_ANY_INT = 9;
    private static final int DIGITS_OF_ANY_DOUBLE = 15;
    private static final int DIGITS_OF_PRINTED_DOUBLE = 17;

    private boolean code;
    private boolean fraction;
    private boolean notFinite;
    private boolean fitsDouble = true;
    private int bits;
    private int integerDigits;
    private int scale;

    void add(String number) {
        code |= NumberText.isCode(number);
        int point = number.indexOf('.');
        boolean exponent = number.indexOf('e') >= 0 || number.indexOf('E') >= 0;
        fraction |= point >= 0 || exponent;
        if (!exponent && number.length() <= (point < 0 ? DIGITS_OF_ANY_INT : DIGITS_OF_ANY_DOUBLE)) {
            integerDigits = Math.max(integerDigits, point < 0 ? number.length() : point);
            scale = Math.max(scale, point < 0 ? 0 : number.length() - point - 1);
            return;
        }
        BigDecimal value = new BigDecimal(number);
        integerDigits = Math.max(integerDigits, value.precision() - value.scale());
        scale = Math.max(scale, value.scale());
        bits = fraction ? bits : Math.max(bits, value.unscaledValue().bitLength());
        fitsDouble = fitsDouble && survivesDouble(value.stripTrailingZeros());
    }

    void addNotFinite() {
        notFinite = true;
    }

    TypeInfo type() {
        if (code) {
            return TypeInfoFactory.stringTypeInfo;
        } else if (!fraction && !notFinite) {
            return bits < Integer.SIZE
                    ? TypeInfoFactory.intTypeInfo
                    : bits < Long.SIZE ? TypeInfoFactory.longTypeInfo : TypeInfoFactory.stringTypeInfo;
        } else if (fitsDouble) {
            return TypeInfoFactory.doubleTypeInfo;
        }
        return notFinite || (long) integerDigits + scale > HiveDecimal.MAX_PRECISION
                ? TypeInfoFactory.stringTypeInfo
                : TypeInfoFactory.getDecimalTypeInfo(HiveDecimal.MAX_PRECISION, scale);
    }

    private static boolean survivesDouble(BigDecimal value) {
        double near = value.doubleValue();
        return value.precision() <= DIGITS_OF_PRINTED_DOUBLE
                && Double.isFinite(near)
                && (new BigDecimal(near)
                                        .round(new MathContext(value.precision()))
                                        .compareTo(value)
                                == 0
                        || BigDecimal.valueOf(near).compareTo(value) == 0);
    }
}
