package dev.udfkit.runtime;

import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector.PrimitiveCategory;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorUtils.PrimitiveGrouping;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.jspecify.annotations.Nullable;

/** Hive's implicit conversions, and how they rank when several overloads accept a call. */
final class Conversions {
    static final long NONE = -1;

    // A cost is a sum of these. Each outweighs any number of those below it.
    static final long PARSED = 1L << 52;
    static final long CONVERTED = 1L << 40;
    static final long LEAVES_FAMILY = 1L << 28;
    static final long STEP = 1L << 1;
    static final long VARARGS = 1;

    /** Behind every widening of a number, and ahead of a change of family. */
    static final long TYPE_VARIABLE = CONVERTED + 16 * STEP;

    private static final List<PrimitiveCategory> NUMBERS = Arrays.asList(
            PrimitiveCategory.BYTE,
            PrimitiveCategory.SHORT,
            PrimitiveCategory.INT,
            PrimitiveCategory.LONG,
            PrimitiveCategory.DECIMAL,
            PrimitiveCategory.FLOAT,
            PrimitiveCategory.DOUBLE);

    private Conversions() {}

    static long cost(PrimitiveCategory from, PrimitiveCategory to) {
        if (from == to) {
            return 0;
        }
        if (isNumber(from) && isNumber(to)) {
            int steps = NUMBERS.indexOf(to) - NUMBERS.indexOf(from);
            return steps > 0 ? CONVERTED + steps * STEP : NONE;
        }
        if (isText(to)) {
            if (isText(from)) {
                return STEP;
            }
            return isNumber(from) || isTemporal(from) ? CONVERTED + LEAVES_FAMILY : NONE;
        }
        if (isText(from) && to == PrimitiveCategory.DOUBLE) {
            return CONVERTED + LEAVES_FAMILY;
        }
        return isText(from) && (to == PrimitiveCategory.DATE || to == PrimitiveCategory.TIMESTAMP) ? PARSED : NONE;
    }

    static boolean isNumber(PrimitiveCategory category) {
        return NUMBERS.contains(category);
    }

    static boolean isText(PrimitiveCategory category) {
        return category == PrimitiveCategory.STRING
                || category == PrimitiveCategory.VARCHAR
                || category == PrimitiveCategory.CHAR;
    }

    private static boolean isTemporal(PrimitiveCategory category) {
        return PrimitiveObjectInspectorUtils.getPrimitiveGrouping(category) == PrimitiveGrouping.DATE_GROUP;
    }

    /** The category of a primitive type, or null for any other. */
    static @Nullable PrimitiveCategory categoryOf(TypeInfo type) {
        return type instanceof PrimitiveTypeInfo ? ((PrimitiveTypeInfo) type).getPrimitiveCategory() : null;
    }

    static boolean isVoid(TypeInfo type) {
        return categoryOf(type) == PrimitiveCategory.VOID;
    }
}
