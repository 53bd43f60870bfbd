package dev.udfkit.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Makes a method a SQL function that gives one value for each row. Methods with the same name are overloads. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface ScalarFunction {
    /** The name in SQL. */
    String value();

    /** Whether equal arguments always give equal results, which lets Hive fold and reuse calls. */
    boolean deterministic() default true;

    /** Whether a result depends on earlier rows, so that Hive must call the function on every row. */
    boolean stateful() default false;

    /** Further names in SQL. */
    String[] aliases() default {};

    /** The name of the generated class, where a metastore already holds one. */
    String className() default "";
}
