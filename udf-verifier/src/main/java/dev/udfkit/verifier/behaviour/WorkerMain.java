package dev.udfkit.verifier.behaviour;

import dev.udfkit.engine.errors.Causes;
import dev.udfkit.harness.report.Fault;
import dev.udfkit.verifier.finding.Finding;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The inside of a worker JVM. Its main thread only listens, so it can say where a task is stuck, and never outlives the verifier. */
public final class WorkerMain {
    private final OutputStream out = new FileOutputStream(FileDescriptor.out);
    private final ContractRunner contracts;
    private @Nullable ExampleRunner examples;
    private volatile Task current = Task.of(Task.Kind.START);

    /** Given up when memory runs out, to leave room for saying so. */
    private final AtomicReference<byte[]> reserve = new AtomicReference<>(new byte[8 << 20]);

    private WorkerMain(Set<String> visiblePackages, Duration callTimeout) {
        contracts = new ContractRunner(callTimeout, new FunctionLoaders(visiblePackages));
    }

    public static void main(String[] arguments) throws IOException {
        BufferedReader tasks = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.US_ASCII));
        WorkerMain worker =
                new WorkerMain(Set.copyOf(Files.readAllLines(Path.of(arguments[0]))), Duration.parse(arguments[1]));
        PrintStream silence = new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8);
        System.setIn(InputStream.nullInputStream());
        System.setOut(silence);
        System.setErr(silence);
        Runtime.getRuntime().addShutdownHook(new Thread(worker::reportExit));
        try {
            worker.serve(tasks);
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    private void serve(BufferedReader tasks) throws IOException {
        Executor thread = Executors.newSingleThreadExecutor();
        for (String line = tasks.readLine(); line != null; line = tasks.readLine()) {
            Task task = Wire.parse(line, Task.class);
            if (task != null && task.kind() == Task.Kind.WHERE) {
                send(fatal(Finding.error(Fault.HANG, current.className(), "is stuck"), Traces::isInJar));
            } else if (task != null) {
                current = task;
                thread.execute(() -> send(attempt(task)));
            }
        }
    }

    private Reply attempt(Task task) {
        try {
            return switch (task.kind()) {
                case START, WHERE -> Reply.done(List.of(), 0);
                case START_CONTRACTS -> ContractRunner.warmUp();
                case START_ENGINE -> examples().warmUp();
                case EXAMPLES -> examples().run(task);
                case LOAD, CONTRACT, REPLAY -> contracts.run(task);
            };
        } catch (Throwable thrown) {
            reserve.set(new byte[0]);
            // What a function throws is caught nearer to it, so anything else is no fault of the function.
            Finding unjudged = Finding.warning(
                            Fault.NOT_EXERCISED,
                            task.className(),
                            "udfkit failed on it: " + Traces.describe(Causes.root(thrown)))
                    .withEvidence(Stream.of(Causes.root(thrown).getStackTrace())
                            .limit(5)
                            .map(StackTraceElement::toString)
                            .toList())
                    .withRemedy("Report this as a fault of udfkit.");
            return Reply.stopped(
                    Reply.State.FATAL,
                    Causes.ranOutOfMemory(thrown) ? Traces.findingFor(task.className(), thrown) : unjudged);
        }
    }

    private ExampleRunner examples() {
        if (examples == null) {
            examples = new ExampleRunner();
        }
        return examples;
    }

    private void reportExit() {
        send(fatal(
                Finding.error(
                        Fault.EXIT_CALLED, current.className(), "calls System.exit, which stops the engine's JVM"),
                frame -> frame.getClassName().equals("java.lang.Runtime")
                        && frame.getMethodName().equals("exit")));
    }

    /** Blames the thread with the most frames of the given kind. */
    private static Reply fatal(Finding finding, Predicate<StackTraceElement> telling) {
        StackTraceElement[] stack = Thread.getAllStackTraces().values().stream()
                .max(Comparator.comparingLong(
                        frames -> Stream.of(frames).filter(telling).count()))
                .orElseThrow();
        return Reply.stopped(Reply.State.FATAL, Traces.locate(finding, stack));
    }

    private synchronized void send(Reply reply) {
        try {
            Wire.send(out, reply);
        } catch (IOException verifierGone) {
            Runtime.getRuntime().halt(1);
        }
    }
}
