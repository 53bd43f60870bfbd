package dev.udfkit.engine.internals;

import java.util.List;
import java.util.Optional;
import org.apache.hadoop.hive.ql.metadata.HiveException;

/** A place in a running plan that calls a function. */
public interface CallSite {
    /** The class of the object that is called. */
    Class<?> implementation();

    /**
     * The arguments of the last call as SQL literals, or empty if this is not the place that threw.
     *
     * @param confirm whether other places call the same class, so that this one must fail again to count
     */
    Optional<List<String>> failingArguments(boolean confirm) throws HiveException;
}
