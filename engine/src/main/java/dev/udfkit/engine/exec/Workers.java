package dev.udfkit.engine.exec;

import dev.udfkit.engine.Progress;
import dev.udfkit.engine.internals.Configurations;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.exec.MapredContext;
import org.apache.hadoop.hive.ql.io.IOContextMap;

/**
 * Runs the tasks of one stage on all cores, and stops the rest when one fails. The threads are new and have no Hive
 * session, like a cluster's workers, and nothing that Hive leaves in a thread outlives the stage.
 */
final class Workers {
    static final int CORES = Runtime.getRuntime().availableProcessors();

    /** How long a stopped task may take to notice. One that is stuck inside a function is left behind. */
    private static final Duration GRACE = Duration.ofSeconds(1);

    private final String stage;
    private final ClassLoader classes;
    private final Progress progress;
    private final Set<TaskContext> running = ConcurrentHashMap.newKeySet();
    private final CompletableFuture<Optional<Throwable>> outcome = new CompletableFuture<>();
    private final AtomicInteger started = new AtomicInteger();
    private int finished;

    @FunctionalInterface
    interface Body {
        void run(int index, TaskContext task) throws Exception;
    }

    Workers(String stage, Configuration conf) {
        this.stage = stage;
        this.classes = conf.getClassLoader();
        this.progress = Configurations.get(conf, Execution.class).progress();
    }

    void run(int count, Body body) throws InterruptedException, ExecutionException {
        if (count == 0) {
            return;
        }
        progress.update(stage, 0, count);
        List<Thread> threads = new ArrayList<>();
        for (int i = 0; i < Math.min(count, CORES); i++) {
            Thread thread = Threads.create("udfkit-task", () -> work(count, body));
            thread.setContextClassLoader(classes);
            thread.start();
            threads.add(thread);
        }
        try {
            Optional<Throwable> failure = outcome.get();
            if (failure.isPresent()) {
                throw new ExecutionException(failure.get());
            }
        } catch (InterruptedException | ExecutionException e) {
            outcome.complete(Optional.of(e));
            running.forEach(TaskContext::abort);
            threads.forEach(Thread::interrupt);
            long deadline = System.nanoTime() + GRACE.toNanos();
            for (Thread thread : threads) {
                TimeUnit.NANOSECONDS.timedJoin(thread, deadline - System.nanoTime());
            }
            throw e;
        }
    }

    private void work(int count, Body body) {
        try {
            for (int index = started.getAndIncrement(); index < count; index = started.getAndIncrement()) {
                runTask(index, body);
                countFinished(count);
            }
        } catch (Throwable failure) {
            outcome.complete(Optional.of(failure));
        }
    }

    private void runTask(int index, Body body) throws Throwable {
        TaskContext task = new TaskContext();
        String attempt = "udfkit-" + Thread.currentThread().threadId();
        running.add(task);
        IOContextMap.setThreadAttemptId(attempt);
        try {
            if (outcome.isDone()) {
                throw new InterruptedException();
            }
            body.run(index, task);
        } catch (Exception | Error failure) {
            throw task.explain(failure);
        } finally {
            MapredContext.close();
            IOContextMap.clearThreadAttempt(attempt);
            running.remove(task);
        }
    }

    private synchronized void countFinished(int count) {
        progress.update(stage, ++finished, count);
        if (finished == count) {
            outcome.complete(Optional.empty());
        }
    }
}
