package dev.udfkit.harness.contract;

import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import dev.udfkit.harness.call.Host;
import java.util.List;
import dev.udfkit.harness.call.Sample;

/** Runs work on a thread of its own, and gives up on it if the function stops returning. */
final class Watchdog {
    private static final long POLL_MILLIS = 100;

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

    /** Java cannot stop a thread, so one that hangs is interrupted and left behind as a daemon. */
    static <T> T run(List<Host> hosts, Duration timeout, Callable<T> work) throws Hang {
        FutureTask<T> task = new FutureTask<>(work);
        Thread thread = new Thread(task, "udfkit-contract");
        thread.setDaemon(true);
        thread.setContextClassLoader(hosts.get(0).subject().type().getClassLoader());
        thread.start();
        try {
            while (thread.isAlive()) {
                thread.join(POLL_MILLIS);
                for (Host host : hosts) {
                    Host.Activity activity = host.activity();
                    if (activity != null && System.nanoTime() - activity.since() > timeout.toNanos()) {
                        throw new Hang(activity.sample(), timeout, thread.getStackTrace());
                    }
                }
            }
            return task.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("the contract was interrupted");
        } catch (ExecutionException e) {
            throw new IllegalStateException("the harness failed while it checked " + hosts.get(0).subject().type().getName(), e.getCause());
        } finally {
            hosts.forEach(Host::abandon);
            thread.interrupt();
        }
    }
}
