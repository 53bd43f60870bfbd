package dev.udfkit.harness.call;

import org.jspecify.annotations.Nullable;

/** The function returned or forwarded something that its own inspector cannot read. */
public final class UnreadableResult extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final boolean partial;

    UnreadableResult(String message, boolean partial, @Nullable Throwable cause) {
        super(message, cause);
        this.partial = partial;
    }

    /** Whether it was the partial result of an aggregate. */
    public boolean isPartial() {
        return partial;
    }
}
