package dev.udfkit.cli.server;

import dev.udfkit.cli.session.SetCommand;
import dev.udfkit.engine.Progress;
import dev.udfkit.engine.Result;
import dev.udfkit.engine.Session;
import dev.udfkit.engine.SqlException;
import dev.udfkit.engine.SqlException.Kind;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.hive.service.rpc.thrift.THandleIdentifier;
import org.jspecify.annotations.Nullable;

/**
 * A client's session. The client may have many operations open, and the engine's session runs one at a time, so they
 * take turns on one thread, and each first sets aside the unread rows of the one before.
 */
final class ClientSession {
    private static final int MAX_OPERATIONS = 1000;
    private static final Duration CLOSE_WAIT = Duration.ofSeconds(10);

    private final THandleIdentifier id = Handles.create();
    private final Session session;
    private final Caller caller;
    private final ExecutorService worker = Executors.newSingleThreadExecutor(Threads.named("session"));
    private final Map<THandleIdentifier, Operation> operations = new ConcurrentHashMap<>();
    private final Map<String, Optional<String>> overlaid = new HashMap<>();
    private final AtomicInteger waitingCalls = new AtomicInteger();
    private volatile long lastCall = System.nanoTime();
    private @Nullable Operation current;

    /** What an operation does with the engine's session. */
    @FunctionalInterface
    interface Work {
        Result run(Session session, Progress progress);
    }

    ClientSession(Session session, Caller caller) {
        this.session = session;
        this.caller = caller;
    }

    THandleIdentifier id() {
        return id;
    }

    Caller caller() {
        return caller;
    }

    @Nullable
    Operation operation(THandleIdentifier operationId) {
        return operations.get(operationId);
    }

    /** Queues an operation. The overlay holds settings for it alone. */
    Operation start(String description, Map<String, String> overlay, Work work) {
        if (operations.size() >= MAX_OPERATIONS) {
            throw new SqlException(
                    Kind.LIMIT, "This session has " + MAX_OPERATIONS + " operations open. Close some of its cursors.");
        }
        Operation operation = new Operation(this, description);
        operations.put(operation.id(), operation);
        worker.execute(() -> operation.run(progress -> {
            takeTurn(operation);
            apply(overlay);
            operation.checkNotStopped();
            return work.run(session, progress);
        }));
        return operation;
    }

    private void takeTurn(Operation next) {
        Operation previous;
        synchronized (this) {
            previous = current;
        }
        if (previous != null) {
            previous.setRowsAside();
        }
        synchronized (this) {
            current = next;
        }
    }

    /** The last overlay is undone only now, since its operation's rows were computed as they were read. */
    private void apply(Map<String, String> overlay) {
        Map<String, Optional<String>> undo = Map.copyOf(overlaid);
        overlaid.clear();
        undo.forEach((name, before) ->
                before.ifPresentOrElse(value -> session.set(name, value), () -> SetCommand.reset(session, name)));
        overlay.forEach((name, value) -> {
            Optional<String> before = SetCommand.get(session, name);
            session.set(name, value);
            overlaid.put(name, before);
        });
    }

    /** Cancels what the engine is doing, if it is doing it for this operation. */
    synchronized void interrupt(Operation operation) {
        if (current == operation) {
            session.cancel();
        }
    }

    void forget(Operation operation) {
        operations.remove(operation.id());
    }

    void touch() {
        lastCall = System.nanoTime();
    }

    /** Runs a part of a call that may take long, during which the session is not idle. */
    void whileClientWaits(Runnable part) {
        waitingCalls.incrementAndGet();
        try {
            part.run();
        } finally {
            touch();
            waitingCalls.decrementAndGet();
        }
    }

    boolean isIdleFor(Duration limit) {
        return waitingCalls.get() == 0 && System.nanoTime() - lastCall > limit.toNanos();
    }

    void close() {
        // All at once, so that none that is waiting starts when the running one stops.
        operations.values().forEach(Operation::abandon);
        operations.values().forEach(Operation::close);
        worker.execute(session::close);
        worker.shutdown();
        try {
            worker.awaitTermination(CLOSE_WAIT.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
