package dev.udfkit.verifier.behaviour;

import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;

/** Worker JVMs side by side, each driven by one thread. */
final class Lanes implements Closeable {
    private static final int MAX_LANES = 4;
    private static final int JOBS_WORTH_A_LANE = 25;

    private final List<Worker> workers;
    private final ExecutorService threads = Executors.newCachedThreadPool();

    interface Job {
        void run(Worker worker) throws IOException;
    }

    Lanes(WorkerSetup setup, int jobs) {
        int lanes =
                Math.min(Math.min(MAX_LANES, Runtime.getRuntime().availableProcessors()), 2 + jobs / JOBS_WORTH_A_LANE);
        workers = Stream.generate(() -> new Worker(setup, "UTF-8")).limit(lanes).toList();
    }

    /**
     * Runs all the jobs, and stops at the first that throws.
     *
     * @param forFirstLane those that need the engine, which is slow to start
     */
    void run(List<Job> forFirstLane, List<Job> shared) throws IOException {
        Queue<Job> queue = new ConcurrentLinkedQueue<>(shared);
        CompletionService<Worker> lanes = new ExecutorCompletionService<>(threads);
        for (Worker worker : workers) {
            List<Job> own = worker.equals(workers.get(0)) ? forFirstLane : List.of();
            lanes.submit(() -> {
                for (Job job : own) {
                    job.run(worker);
                }
                for (Job job = queue.poll(); job != null; job = queue.poll()) {
                    job.run(worker);
                }
                return worker;
            });
        }
        try {
            for (int i = 0; i < workers.size(); i++) {
                lanes.take().get();
            }
        } catch (ExecutionException e) {
            if (e.getCause() instanceof IOException failure) {
                throw failure;
            }
            throw e.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("the verification was interrupted");
        }
    }

    @Override
    public void close() {
        threads.shutdownNow();
        workers.forEach(Worker::close);
    }
}
