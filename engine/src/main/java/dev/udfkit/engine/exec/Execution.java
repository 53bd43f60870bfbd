package dev.udfkit.engine.exec;

import dev.udfkit.engine.Phase;
import dev.udfkit.engine.Progress;
import dev.udfkit.engine.SqlException;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** One run of a statement: its timings, and the means to stop it. */
public final class Execution {
    private final Progress progress;
    private final List<Phase> phases = new CopyOnWriteArrayList<>();
    private final CompletableFuture<SqlException> stopped = new CompletableFuture<>();
    private @Nullable Thread interruptible;
    private volatile @Nullable SqlException refusal;
    private volatile boolean drop;
    private volatile Check afterStage = () -> {};

    /** Fails the statement by throwing. */
    @FunctionalInterface
    public interface Check {
        void run() throws IOException;
    }

    public Execution(Progress progress) {
        this.progress = progress;
    }

    Progress progress() {
        return progress;
    }

    /** The check comes before any file moves into a table. */
    public void checkAfterEachStage(Check check) {
        afterStage = check;
    }

    void stageEnded() throws IOException {
        afterStage.run();
    }

    public void addPhase(String name, long nanoseconds) {
        phases.add(new Phase(name, Duration.ofNanos(nanoseconds)));
    }

    public List<Phase> phases() {
        return List.copyOf(phases);
    }

    /** Notes that the statement drops something from the catalog, which it may do even where the files are protected. */
    public void markAsDrop() {
        drop = true;
    }

    public boolean isDrop() {
        return drop;
    }

    /** Notes that the file guard refused something. The first refusal is the cause of whatever follows. */
    public void refused(SqlException reason) {
        if (refusal == null) {
            refusal = reason;
        }
    }

    public Optional<SqlException> refusal() {
        return Optional.ofNullable(refusal);
    }

    public synchronized void stop(SqlException reason) {
        stopped.complete(reason);
        if (interruptible != null) {
            interruptible.interrupt();
        }
    }

    /** Completes with the reason when the statement is asked to stop. */
    public CompletableFuture<SqlException> stopped() {
        return stopped;
    }

    public void throwIfStopped() {
        if (stopped.isDone()) {
            throw stopped.join();
        }
    }

    /**
     * Runs a part that changes no table, so that a stop may cut it short. The parts between, which move files into place
     * and update the catalog, always finish.
     */
    public <T> T interruptibly(Callable<T> part) throws Exception {
        synchronized (this) {
            throwIfStopped();
            interruptible = Thread.currentThread();
        }
        try {
            return part.call();
        } finally {
            leave();
        }
    }

    private synchronized void leave() {
        interruptible = null;
        Thread.interrupted();
        throwIfStopped();
    }

    public synchronized boolean isInterruptible() {
        return interruptible != null;
    }
}
