package dev.udfkit.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** A call that {@code DESCRIBE FUNCTION EXTENDED} shows and the verifier runs. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.TYPE})
@Repeatable(Examples.class)
public @interface Example {
    /** A HiveQL expression or a whole {@code SELECT}. */
    String call();

    /** What the Hive CLI prints, one string a row. */
    String[] result() default {};

    /** Text that the error contains, if the call must fail. */
    String fails() default "";
}
