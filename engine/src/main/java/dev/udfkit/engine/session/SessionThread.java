package dev.udfkit.engine.session;

import dev.udfkit.engine.Progress;
import dev.udfkit.engine.exec.Execution;
import dev.udfkit.engine.exec.Threads;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/**
 * The thread on which a session uses Hive. Hive keeps much in thread-locals; on a thread of its own, that state is
 * neither shared with another session nor left in the caller's thread.
 */
final class SessionThread implements AutoCloseable {
    /** How long stopped work may take to end, before its thread is given up as stuck inside a function. */
    private static final Duration GRACE = Duration.ofSeconds(2);

    private ExecutorService executor = newExecutor();

    private static ExecutorService newExecutor() {
        return Executors.newSingleThreadExecutor(body -> Threads.create("udfkit-session", body));
    }

    /** Runs work and waits for it. A time-out, or an interrupt of the caller, stops the execution. */
    <T> T call(Execution execution, Deadline deadline, Supplier<T> work) {
        CompletableFuture<T> result = CompletableFuture.supplyAsync(work, executor);
        boolean interrupted = false;
        try {
            try {
                deadline.await(CompletableFuture.anyOf(result, execution.stopped()));
            } catch (TimeoutException e) {
                execution.stop(deadline.expired());
            } catch (InterruptedException e) {
                interrupted = true;
                execution.stop(LocalSession.cancelled());
            }
            if (!result.isDone() && isStuck(result, execution)) {
                executor.shutdownNow();
                executor = newExecutor();
                execution.throwIfStopped();
            }
            return result.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private static boolean isStuck(CompletableFuture<?> result, Execution execution) {
        boolean ended = result.handle((value, failure) -> true)
                .completeOnTimeout(false, GRACE.toMillis(), TimeUnit.MILLISECONDS)
                .join();
        return !ended && execution.isInterruptible();
    }

    /** Runs clean-up that must not be cut short, and waits for it. */
    void finish(Closeable work) {
        call(new Execution(Progress.NONE), new Deadline(Duration.ZERO), () -> {
            try {
                work.close();
                return work;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    boolean isClosed() {
        return executor.isShutdown();
    }

    @Override
    public void close() {
        executor.shutdown();
    }
}
