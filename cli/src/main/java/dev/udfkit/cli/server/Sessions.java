package dev.udfkit.cli.server;

import dev.udfkit.engine.Session;
import dev.udfkit.engine.SqlException;
import dev.udfkit.engine.SqlException.Kind;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.apache.hive.service.rpc.thrift.THandleIdentifier;
import org.apache.hive.service.rpc.thrift.TOperationHandle;
import org.apache.hive.service.rpc.thrift.TSessionHandle;

/** The open sessions, within the limits on their number and their idle time. */
final class Sessions implements AutoCloseable {
    private static final Duration SWEEP = Duration.ofSeconds(1);

    private final Supplier<Session> opener;
    private final ServerOptions options;
    private final Semaphore places;
    private final Map<THandleIdentifier, ClientSession> open = new ConcurrentHashMap<>();
    private final ScheduledThreadPoolExecutor timer = new ScheduledThreadPoolExecutor(1, Threads.named("timer"));

    Sessions(Supplier<Session> opener, ServerOptions options) {
        this.opener = opener;
        this.options = options;
        this.places = new Semaphore(options.maxSessions());
        timer.setRemoveOnCancelPolicy(true);
        var _ = timer.scheduleWithFixedDelay(this::closeIdle, 0, SWEEP.toMillis(), TimeUnit.MILLISECONDS);
    }

    ClientSession open(Caller caller) {
        if (!places.tryAcquire()) {
            throw new SqlException(
                    Kind.LIMIT,
                    "All " + options.maxSessions() + " sessions are in use. Close one, or raise --max-sessions.");
        }
        try {
            ClientSession session = new ClientSession(opener.get(), caller);
            open.put(session.id(), session);
            return session;
        } catch (RuntimeException | Error e) {
            places.release();
            throw e;
        }
    }

    /** Counts as a call, so the session is not idle. */
    ClientSession get(TSessionHandle handle) {
        ClientSession session = open.get(handle.getSessionId());
        if (session == null) {
            // Clients know HiveServer2's first words, and reconnect on them.
            throw new SqlException(Kind.CONNECTION, "Invalid SessionHandle: it was closed, or was idle for too long.");
        }
        session.touch();
        return session;
    }

    Operation get(TOperationHandle handle) {
        for (ClientSession session : open.values()) {
            Operation operation = session.operation(handle.getOperationId());
            if (operation != null) {
                session.touch();
                return operation;
            }
        }
        throw new SqlException(Kind.CONNECTION, "Invalid OperationHandle: it or its session was closed.");
    }

    /** Runs a task later, on a thread of its own, unless it is cancelled first. */
    Future<?> after(Duration delay, Runnable task) {
        return timer.schedule(() -> Threads.start("deadline", task), delay.toMillis(), TimeUnit.MILLISECONDS);
    }

    void close(ClientSession session) {
        if (open.remove(session.id()) != null) {
            try {
                session.close();
            } finally {
                places.release();
            }
        }
    }

    void closeAllOf(Caller caller) {
        open.values().stream().filter(session -> session.caller() == caller).forEach(this::close);
    }

    private void closeIdle() {
        open.values().stream()
                .filter(session -> session.isIdleFor(options.idleTimeout()))
                .forEach(session -> Threads.start("close", () -> close(session)));
    }

    @Override
    public void close() {
        timer.shutdownNow();
        open.values().forEach(this::close);
    }
}
