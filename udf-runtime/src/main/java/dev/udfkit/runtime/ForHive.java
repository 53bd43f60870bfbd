package dev.udfkit.runtime;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says that a class, with the classes nested in it, is used only on some versions of Hive and need not link on others.
 * Both bounds are inclusive, and an empty one is open.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface ForHive {
    String min() default "";

    String max() default "";
}
