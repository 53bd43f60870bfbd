package dev.udfkit.harness.call;

/** The function or its evaluator could not be carried from the planner to a task. */
public final class CopyFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final boolean serialised;

    CopyFailure(boolean serialised, String message, Throwable cause) {
        super(message, cause);
        this.serialised = serialised;
    }

    /** True if Kryo failed; false if an evaluator could not be built from its class. */
    public boolean wasSerialised() {
        return serialised;
    }
}
