package dev.udfkit.engine.session;

import dev.udfkit.engine.SqlException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** The time that a statement has left. Only waiting for the engine uses it up; a slow reader of rows does not. */
final class Deadline {
    private final Duration limit;
    private long remaining;

    /** @param limit zero for none */
    Deadline(Duration limit) {
        this.limit = limit;
        this.remaining = limit.isZero() ? Long.MAX_VALUE : limit.toNanos();
    }

    /** Returns when the work has ended, well or not. */
    void await(CompletableFuture<?> work) throws InterruptedException, TimeoutException {
        long start = System.nanoTime();
        try {
            work.get(remaining, TimeUnit.NANOSECONDS);
        } catch (ExecutionException reportedByTheCaller) {
            return;
        } finally {
            remaining -= System.nanoTime() - start;
        }
    }

    SqlException expired() {
        return new SqlException(
                SqlException.Kind.TIMEOUT, "The statement timed out after " + limit.toMillis() + " ms.");
    }
}
