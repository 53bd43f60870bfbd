package dev.udfkit.runtime;

import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.jspecify.annotations.Nullable;

/** The object whose method is the function. It is built at the first call, so planning alone never builds one. */
final class Instance {
    private final Constants constants;
    private final Factory<?> factory;
    private @Nullable Object target;

    private Instance(Constants constants, Factory<?> factory) {
        this.constants = constants;
        this.factory = factory;
    }

    /** Null for a static method. */
    static @Nullable Instance of(Binding binding) {
        Factory<?> factory = binding.signature.factory();
        return factory == null ? null : new Instance(binding.constants(), factory);
    }

    /** The object, if it is built and no row can contradict it. */
    @Nullable
    Object settled() {
        return constants.areLiteral() ? target : null;
    }

    /** The object for a row, or null if a NULL constant rules the call out. */
    @Nullable
    Object forRow(@Nullable Object[] row) throws Exception {
        constants.observe(row);
        if (target == null) {
            @Nullable Object[] values = constants.known();
            target = values == null ? null : factory.create(values);
        }
        return target;
    }

    /** Closes the object if it can be closed. A later row builds another. */
    static void close(@Nullable Instance instance, String function) throws HiveException {
        if (instance == null || !(instance.target instanceof AutoCloseable)) {
            return;
        }
        AutoCloseable closing = (AutoCloseable) instance.target;
        instance.target = null;
        try {
            closing.close();
        } catch (Exception e) {
            throw Failures.of(function, e);
        }
    }

    /** Closes the object of an earlier {@code initialize}. */
    static void discard(@Nullable Instance instance, String function) throws UDFArgumentException {
        try {
            close(instance, function);
        } catch (HiveException e) {
            throw new UDFArgumentException(e);
        }
    }
}
