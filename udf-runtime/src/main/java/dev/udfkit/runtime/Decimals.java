package dev.udfkit.runtime;

import java.math.BigDecimal;
import java.math.RoundingMode;
import org.apache.hadoop.hive.serde2.typeinfo.DecimalTypeInfo;

/** The rules for a {@code BigDecimal} on its way in and out. */
final class Decimals {
    private Decimals() {}

    /** Drops zeros after the point and keeps those before it, so that equal numbers are equal objects. */
    static BigDecimal normalize(BigDecimal value) {
        if (value.scale() == 0) {
            return value;
        }
        BigDecimal stripped = value.stripTrailingZeros();
        return stripped.scale() < 0 ? stripped.setScale(0) : stripped;
    }

    /** Rounds half up to the type's scale, and refuses too many integer digits. */
    static BigDecimal fit(BigDecimal value, DecimalTypeInfo type) {
        int scale = type.scale();
        // Extreme exponents are settled first: rounding them would build a number with that many digits.
        long integerDigits = (long) value.precision() - value.scale();
        if (value.signum() == 0 || integerDigits < -scale) {
            return BigDecimal.valueOf(0, scale);
        }
        if (integerDigits <= type.precision() - scale) {
            BigDecimal rounded = value.setScale(scale, RoundingMode.HALF_UP);
            if (rounded.precision() <= type.precision()) {
                return rounded;
            }
        }
        throw new BadValueException("a result has too many integer digits for " + type.getTypeName());
    }
}
