package dev.udfkit.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives the SQL type of a {@code BigDecimal} in a result. The value is rounded half up to the scale, and too many
 * integer digits are an error. On a method or a field, it applies to the elements of a collection too.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.FIELD, ElementType.PARAMETER, ElementType.TYPE_USE})
public @interface Decimal {
    /** The number of digits in all, from 1 to 38. */
    int precision();

    /** The number of digits after the point. */
    int scale();
}
