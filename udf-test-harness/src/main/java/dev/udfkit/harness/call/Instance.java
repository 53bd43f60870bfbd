package dev.udfkit.harness.call;

import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** One function object, as an engine holds it. */
interface Instance {
    void configure();

    ObjectInspector initialize(ObjectInspector[] arguments) throws Exception;

    Outcome call(@Nullable Object[] arguments) throws Exception;

    Outcome finish() throws Exception;

    /** What a task gets from the plan. */
    Instance shipped() throws Exception;

    /** What the optimiser gets when it copies an expression. */
    default Instance cloned() throws Exception {
        return this;
    }
}
