package dev.udfkit.harness.contract;

import dev.udfkit.harness.call.Host;
import dev.udfkit.harness.call.Sample;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;

/** Runs work on a thread of its own, and gives up on it if the function stops returning. */
final class Watchdog {
    private static final long POLL_MILLIS = 100;
    private static final int PATIENCE = 8;

    /** The function did not return. */
    static final class Hang extends Exception {
        private static final long serialVersionUID = 1L;

        final transient Sample input;

        Hang(Sample input, Duration timeout, StackTraceElement[] stack) {
            super("no answer after " + timeout.toMillis() + " ms");
            this.input = input;
            setStackTrace(stack);
        }
    }

    private Watchdog() {}

    /** Time spent waiting for a processor does not count, so that a busy machine makes no hang. */
    private static void awaitEnd(Thread thread, List<Host> hosts, ContractOptions options)
            throws InterruptedException, Hang {
        Duration timeout = options.callTimeout;
        java.lang.management.ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long watchedSince = 0;
        long deadline = 0;
        long blocked = 0;
        while (thread.isAlive()) {
            thread.join(POLL_MILLIS);
            Host.Activity activity = hosts.stream()
                    .map(Host::activity)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(null);
            if (activity == null) {
                continue;
            }
            blocked += thread.getState() == Thread.State.RUNNABLE ? 0 : TimeUnit.MILLISECONDS.toNanos(POLL_MILLIS);
            long spent = threads.getThreadCpuTime(thread.threadId()) + blocked;
            if (options.timeLimit != null && spent > options.timeLimit.toNanos()) {
                // The call in hand may still turn out to be a hang.
                hosts.forEach(Host::abandon);
            }
            if (activity.since() != watchedSince) {
                watchedSince = activity.since();
                deadline = spent + timeout.toNanos();
            }
            // A thread that waits for input looks runnable, and uses no processor time.
            if (spent > deadline
                    || System.nanoTime() - watchedSince
                            > timeout.multipliedBy(PATIENCE)
                                    .plusSeconds(PATIENCE)
                                    .toNanos()) {
                throw new Hang(activity.sample(), timeout, thread.getStackTrace());
            }
        }
    }

    /** Java cannot stop a thread, so one that hangs is interrupted and left behind as a daemon. */
    static <T> T run(List<Host> hosts, ContractOptions options, Callable<T> work) throws Hang {
        FutureTask<T> task = new FutureTask<>(work);
        Thread thread = new Thread(task, "udfkit-contract");
        thread.setDaemon(true);
        // jqwik finds its engine through the context loader, which each call swaps for the function's own.
        thread.setContextClassLoader(Watchdog.class.getClassLoader());
        hosts.forEach(Host::useFunctionsLoader);
        thread.start();
        try {
            while (thread.isAlive()) {
                try {
                    awaitEnd(thread, hosts, options);
                } catch (OutOfMemoryError filledByTheFunction) {
                    // Its own thread is about to get the same error, and reports it.
                    thread.join(POLL_MILLIS);
                }
            }
            return task.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("the contract was interrupted");
        } catch (ExecutionException e) {
            throw new IllegalStateException(
                    "the harness failed while it checked "
                            + hosts.get(0).subject().type().getName(),
                    e.getCause());
        } finally {
            hosts.forEach(Host::abandon);
            thread.interrupt();
        }
    }
}
