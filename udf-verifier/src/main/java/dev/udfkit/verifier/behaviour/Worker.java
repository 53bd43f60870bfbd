package dev.udfkit.verifier.behaviour;

import dev.udfkit.harness.report.Fault;
import dev.udfkit.verifier.finding.Finding;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A worker JVM as the verifier sees it. It starts when first needed, and again after a function has ruined it. */
final class Worker implements Closeable {
    private static final Duration START_LIMIT = Duration.ofMinutes(2);
    private static final Map<Task.Kind, Task.Kind> PREPARATIONS =
            Map.of(Task.Kind.EXAMPLES, Task.Kind.START_ENGINE, Task.Kind.CONTRACT, Task.Kind.START_CONTRACTS);
    private static final Duration OVERHEAD = Duration.ofSeconds(2);
    private static final int CONTRACT_MARGIN = 4;
    private static final Duration POLL = Duration.ofMillis(500);

    /** How much longer than the limit a task may take by the clock, while it waits its turn for a processor. */
    private static final int PATIENCE = 8;

    private final WorkerSetup setup;
    private final String charset;
    private volatile @Nullable Jvm jvm;
    private boolean closed;

    private record Jvm(Process process, BlockingQueue<Optional<Reply>> replies, Path log, Set<Task.Kind> prepared) {}

    Worker(WorkerSetup setup, String charset) {
        this.setup = setup;
        this.charset = charset;
    }

    Reply run(Task task) throws IOException {
        Jvm running = jvm;
        if (running == null) {
            running = start();
            prepare(running, Task.Kind.START);
        }
        Task.Kind preparation = PREPARATIONS.get(task.kind());
        if (preparation != null && running.prepared.add(preparation)) {
            prepare(running, preparation);
        }
        // A contract times itself, but by one thread only.
        Duration work = task.kind() == Task.Kind.CONTRACT
                ? WorkerSetup.CONTRACT_LIMIT.plus(setup.timeout()).multipliedBy(CONTRACT_MARGIN)
                : setup.timeout();
        Reply reply = exchange(
                running,
                task,
                work.plus(OVERHEAD.multipliedBy(2L + task.examples().size())));
        if (reply.state() == Reply.State.FATAL) {
            stop();
        }
        return reply;
    }

    private synchronized Jvm start() throws IOException {
        if (closed) {
            throw new InterruptedIOException("the verification has stopped");
        }
        Path folder = Files.createTempDirectory(setup.scratch(), "worker");
        Path log = folder.resolve("log");
        Process process =
                setup.command(folder, charset).redirectError(log.toFile()).start();
        Jvm started = new Jvm(process, new LinkedBlockingQueue<>(), log, new HashSet<>());
        jvm = started;

        Thread reader = new Thread(() -> readReplies(started), "udfkit-worker-reader");
        reader.setDaemon(true);
        reader.start();
        return started;
    }

    private static void readReplies(Jvm from) {
        try (BufferedReader lines = from.process.inputReader(StandardCharsets.US_ASCII)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                Reply reply = Wire.parse(line, Reply.class);
                if (reply != null) {
                    from.replies.add(Optional.of(reply));
                }
            }
        } catch (IOException cutShort) {
            from.process.destroyForcibly();
        } finally {
            from.replies.add(Optional.empty());
        }
    }

    private void prepare(Jvm running, Task.Kind step) throws IOException {
        Reply reply = exchange(running, Task.of(step), START_LIMIT);
        if (reply.state() != Reply.State.DONE) {
            Finding cause = reply.findings().get(0);
            throw new IOException(
                    "a worker JVM did not start: " + cause.message() + "\n" + String.join("\n", cause.evidence()));
        }
    }

    /** The limit counts the time that the JVM spends computing or idle, so that a busy machine raises no alarm. */
    private Reply exchange(Jvm running, Task task, Duration limit) throws IOException {
        try {
            send(running, task);
            Duration used = Duration.ZERO;
            Duration processorBefore = processorTime(running);
            for (Duration waited = POLL; ; waited = waited.plus(POLL)) {
                Optional<Reply> reply = running.replies.poll(POLL.toMillis(), TimeUnit.MILLISECONDS);
                if (reply != null) {
                    return reply.isPresent() ? reply.get() : died(running, task);
                }
                Duration processor = processorTime(running);
                Duration computed = processor.minus(processorBefore);
                processorBefore = processor;
                used = used.plus(computed.toMillis() <= 10 || computed.compareTo(POLL) > 0 ? POLL : computed);
                if (used.compareTo(limit) > 0 || waited.compareTo(limit.multipliedBy(PATIENCE)) > 0) {
                    return hung(running, task, limit);
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("the verification was interrupted");
        }
    }

    private static void send(Jvm to, Task task) {
        try {
            Wire.send(to.process.getOutputStream(), task);
        } catch (IOException gone) {
            // Its reader then sees the end of its output, and reports that.
            to.process.destroyForcibly();
        }
    }

    private static Duration processorTime(Jvm running) {
        return running.process.info().totalCpuDuration().orElse(Duration.ZERO);
    }

    private static Reply hung(Jvm running, Task task, Duration limit) throws InterruptedException {
        send(running, Task.of(Task.Kind.WHERE));
        Optional<Reply> answer = running.replies.poll(5, TimeUnit.SECONDS);
        Finding finding =
                Finding.error(Fault.HANG, task.className(), "did not finish within " + limit.toSeconds() + " s");
        for (Finding where : answer == null || answer.isEmpty()
                ? List.<Finding>of()
                : answer.get().findings()) {
            if (where.id().equals(finding.id())) {
                finding = finding.at(where.location()).withEvidence(where.evidence());
            }
        }
        return Reply.stopped(Reply.State.FATAL, finding);
    }

    private static Reply died(Jvm running, Task task) throws IOException, InterruptedException {
        running.process.waitFor(5, TimeUnit.SECONDS);
        List<String> log = new String(Files.readAllBytes(running.log), StandardCharsets.UTF_8)
                .lines()
                .limit(20)
                .toList();
        int status = running.process.destroyForcibly().waitFor();
        return Reply.stopped(
                Reply.State.FATAL,
                Finding.error(Fault.EXIT_CALLED, task.className(), "the JVM stopped with status " + status)
                        .withEvidence(log));
    }

    /** Any thread may call this. */
    @Override
    public synchronized void close() {
        closed = true;
        stop();
    }

    private synchronized void stop() {
        Jvm running = jvm;
        if (running != null) {
            running.process.descendants().forEach(ProcessHandle::destroyForcibly);
            running.process.destroyForcibly().onExit().join();
            jvm = null;
        }
    }
}
