package dev.udfkit.harness.specimens;

import dev.udfkit.harness.report.Fault;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Marks a function with exactly one fault. A function in this package without it is sound. */
@Retention(RetentionPolicy.RUNTIME)
public @interface Breaks {
    Fault value();

    /** The sound function that it would be once repaired; by default its superclass. */
    Class<?> twin() default Object.class;
}
