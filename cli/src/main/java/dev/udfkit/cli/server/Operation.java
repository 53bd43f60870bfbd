package dev.udfkit.cli.server;

import static org.apache.hive.service.rpc.thrift.TOperationState.CANCELED_STATE;
import static org.apache.hive.service.rpc.thrift.TOperationState.ERROR_STATE;
import static org.apache.hive.service.rpc.thrift.TOperationState.FINISHED_STATE;
import static org.apache.hive.service.rpc.thrift.TOperationState.PENDING_STATE;
import static org.apache.hive.service.rpc.thrift.TOperationState.RUNNING_STATE;
import static org.apache.hive.service.rpc.thrift.TOperationState.TIMEDOUT_STATE;

import dev.udfkit.engine.Progress;
import dev.udfkit.engine.Result;
import dev.udfkit.engine.SqlException;
import dev.udfkit.engine.SqlException.Kind;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import org.apache.hive.service.rpc.thrift.TGetOperationStatusResp;
import org.apache.hive.service.rpc.thrift.THandleIdentifier;
import org.apache.hive.service.rpc.thrift.TOperationState;
import org.jspecify.annotations.Nullable;

/** One statement or metadata call, from waiting for its turn to being closed. */
final class Operation {
    private static final Duration STOP_WAIT = Duration.ofSeconds(10);
    private static final Duration STOP_RETRY = Duration.ofMillis(50);

    private final THandleIdentifier id = Handles.create();
    private final ClientSession session;
    private final OperationLog log;
    private final long started = System.currentTimeMillis();
    private final CompletableFuture<Long> ended = new CompletableFuture<>();
    private volatile TOperationState state = PENDING_STATE;
    private volatile @Nullable SqlException stopReason;
    private volatile @Nullable SqlException failure;
    private volatile @Nullable ResultCursor cursor;

    Operation(ClientSession session, String description) {
        this.session = session;
        this.log = new OperationLog(description);
    }

    THandleIdentifier id() {
        return id;
    }

    ClientSession session() {
        return session;
    }

    OperationLog log() {
        return log;
    }

    /** Reads the first rows too, since a plain SELECT does all its work, and fails, only as it is read. */
    void run(Function<Progress, Result> work) {
        synchronized (this) {
            if (state != PENDING_STATE) {
                return;
            }
            state = RUNNING_STATE;
        }
        try {
            Result result = work.apply(log);
            ResultCursor rows = new ResultCursor(result);
            cursor = rows;
            rows.readAhead();
            // A write that beat the cancel has happened, and must be reported so.
            if (!result.columns().isEmpty()) {
                checkNotStopped();
            }
            log.finished(result.phases());
            state = FINISHED_STATE;
            ended.complete(System.currentTimeMillis());
        } catch (RuntimeException | Error e) {
            SqlException reason = stopReason;
            closeCursor();
            fail(reason == null ? Statuses.asSqlException(e) : reason);
        }
    }

    void checkNotStopped() {
        SqlException reason = stopReason;
        if (reason != null) {
            throw reason;
        }
    }

    private void fail(SqlException cause) {
        failure = cause;
        log.failed(cause);
        state = cause.kind() == Kind.CANCELLED
                ? CANCELED_STATE
                : cause.kind() == Kind.TIMEOUT ? TIMEDOUT_STATE : ERROR_STATE;
        ended.complete(System.currentTimeMillis());
    }

    void whenEnded(Runnable task) {
        var _ = ended.thenRun(task);
    }

    /** Returns whether it has finished or failed. */
    boolean awaitEnd(Duration limit) {
        try {
            ended.get(limit.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (TimeoutException | ExecutionException e) {
            // The answer below covers these.
        }
        return ended.isDone();
    }

    /** Waits for the end, and throws the failure if there was one. */
    ResultCursor rows() {
        session.whileClientWaits(ended::join);
        SqlException cause = failure;
        ResultCursor rows = cursor;
        if (cause != null || rows == null) {
            throw cause == null ? cancelled() : cause;
        }
        return rows;
    }

    void setRowsAside() {
        ResultCursor rows = cursor;
        if (rows != null) {
            rows.readToEnd();
        }
    }

    void describe(TGetOperationStatusResp status) {
        boolean over = ended.isDone();
        TOperationState now = state;
        SqlException cause = failure;
        ResultCursor rows = cursor;
        status.setOperationState(now);
        status.setOperationStarted(started);
        if (over) {
            status.setOperationCompleted(ended.join());
        }
        if (now != PENDING_STATE && now != RUNNING_STATE) {
            status.setHasResultSet(
                    cause == null && rows != null && !rows.columns().isEmpty());
        }
        if (cause != null) {
            status.setErrorMessage(cause.getMessage());
            status.setSqlState(cause.kind().sqlState());
        }
    }

    void cancel() {
        stop(cancelled());
    }

    void timeOut(long seconds) {
        stop(new SqlException(Kind.TIMEOUT, "The statement ran past its time-out of " + seconds + " s."));
    }

    /** Marks it as cancelled, without waiting for it to stop. */
    void abandon() {
        markStopped(cancelled());
    }

    private synchronized void markStopped(SqlException reason) {
        if (stopReason == null) {
            stopReason = reason;
        }
        if (state == PENDING_STATE) {
            fail(reason);
        }
    }

    private void stop(SqlException reason) {
        markStopped(reason);
        // Again and again, since a cancel that comes just before the engine starts the statement is lost.
        for (long tries = STOP_WAIT.dividedBy(STOP_RETRY); tries > 0 && !ended.isDone(); tries--) {
            session.interrupt(this);
            awaitEnd(STOP_RETRY);
        }
        ResultCursor rows = cursor;
        if (state == FINISHED_STATE && rows != null && rows.isStreaming()) {
            fail(reason);
            if (rows.stopReading()) {
                session.interrupt(this);
            }
        }
    }

    void close() {
        cancel();
        whenEnded(this::closeCursor);
        session.forget(this);
    }

    private void closeCursor() {
        ResultCursor rows = cursor;
        if (rows != null) {
            rows.close();
        }
    }

    private static SqlException cancelled() {
        return new SqlException(Kind.CANCELLED, "The statement was cancelled.");
    }
}
