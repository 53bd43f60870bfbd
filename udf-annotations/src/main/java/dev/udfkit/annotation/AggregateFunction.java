package dev.udfkit.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a class a SQL aggregate. One instance holds one group: its fields are the partial state, and its methods are
 * marked {@link Input}, {@link Combine} and {@link Output}. Static and transient fields are no part of the state.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface AggregateFunction {
    /** The name in SQL. */
    String value();

    /** Further names in SQL. */
    String[] aliases() default {};

    /** The name of the generated class, where a metastore already holds one. */
    String className() default "";
}
