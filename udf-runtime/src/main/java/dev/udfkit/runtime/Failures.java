package dev.udfkit.runtime;

import static java.util.Objects.requireNonNull;

import org.apache.hadoop.hive.ql.metadata.HiveException;

/** Turns what a call threw into an exception that names the function and quotes no argument. */
final class Failures {
    private Failures() {}

    static HiveException of(String function, Exception thrown) {
        if (thrown instanceof BadValueException) {
            return new HiveException(function + ": " + thrown.getMessage(), thrown);
        }
        Throwable cause = thrown instanceof Carrier ? requireNonNull(thrown.getCause()) : thrown;
        if (cause instanceof InterruptedException) {
            Thread.currentThread().interrupt();
        }
        // The cause's own message is left out: many of the JDK's quote their input.
        return new HiveException(function + " threw " + cause.getClass().getName(), cause);
    }

    /** Carries a checked exception through code that cannot declare it. */
    static RuntimeException unchecked(Exception thrown) {
        return thrown instanceof RuntimeException ? (RuntimeException) thrown : new Carrier(thrown);
    }

    private static final class Carrier extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Carrier(Exception cause) {
            super(cause);
        }
    }
}
