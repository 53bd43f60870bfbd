package dev.udfkit.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a method a SQL function that gives any number of rows. It passes them to a {@code Consumer}, its last
 * parameter, or returns an {@code Iterable} or a {@code Stream}. The fields of a struct become the columns.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface TableFunction {
    /** The name in SQL. */
    String value();

    /** Further names in SQL. */
    String[] aliases() default {};

    /** The name of the generated class, where a metastore already holds one. */
    String className() default "";
}
