package dev.udfkit.harness.sql;

import dev.udfkit.engine.Script;
import dev.udfkit.engine.Session;
import dev.udfkit.engine.SqlException;
import dev.udfkit.engine.Target;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Runs SQL test files, each in a fresh session on a fresh target. */
public final class SqlTestRunner {
    private final Supplier<? extends Target> targets;
    private final Set<Session> running = ConcurrentHashMap.newKeySet();
    private BiConsumer<Target, Session> setUp = (target, session) -> {};
    private int threads = Runtime.getRuntime().availableProcessors();
    private boolean update;
    private boolean alsoInTasks;

    /** Each file takes one target from the supplier, and closes it. */
    public SqlTestRunner(Supplier<? extends Target> targets) {
        this.targets = targets;
    }

    /** Prepares each session before its file runs, as by adding jars and tables. */
    public SqlTestRunner setUp(BiConsumer<Target, Session> preparation) {
        setUp = preparation;
        return this;
    }

    /** How many files run at once; by default, one for each processor. */
    public SqlTestRunner threads(int count) {
        threads = count;
        return this;
    }

    /**
     * Whether to write each statement's real outcome into the file, where it states another or none. A file in which a
     * statement fails without {@code --!} is left as it is, and fails.
     */
    public SqlTestRunner update(boolean rewrite) {
        update = rewrite;
        return this;
    }

    /** Whether a plain {@code SELECT}, which Hive only fetches, must give its outcome in a task too. */
    public SqlTestRunner alsoInTasks(boolean both) {
        alsoInTasks = both;
        return this;
    }

    /** The files named, and the {@code .sql} files at any depth of the folders named, each once. */
    public static List<Path> find(List<Path> filesOrFolders) throws IOException {
        Map<Path, Path> byRealPath = new LinkedHashMap<>();
        for (Path start : filesOrFolders) {
            if (!Files.exists(start)) {
                throw new NoSuchFileException(start.toString(), null, "no such file or folder");
            }
            for (Path file : Files.isDirectory(start) ? scriptsIn(start) : List.of(start)) {
                byRealPath.putIfAbsent(file.toRealPath(), file);
            }
        }
        return List.copyOf(byRealPath.values());
    }

    private static List<Path> scriptsIn(Path folder) throws IOException {
        try (Stream<Path> tree = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            List<Path> scripts = tree.filter(Files::isRegularFile)
                    .filter(file -> file.getFileName()
                            .toString()
                            .toLowerCase(Locale.ROOT)
                            .matches("[^.].*\\.sql"))
                    .sorted()
                    .toList();
            if (scripts.isEmpty()) {
                throw new NoSuchFileException(folder.toString(), null, "this folder holds no .sql file");
            }
            return scripts;
        }
    }

    /**
     * Runs files in parallel. Interrupting the caller cancels them.
     *
     * @param progress told of each file as it finishes, on the caller's thread
     * @return the results, in the order of the files
     */
    public List<FileResult> run(List<Path> files, Consumer<FileResult> progress) throws InterruptedException {
        ExecutorService pool = Executors.newFixedThreadPool(threads, task -> {
            Thread thread = new Thread(task, "udfkit-test");
            thread.setDaemon(true);
            return thread;
        });
        try {
            CompletionService<FileResult> finished = new ExecutorCompletionService<>(pool);
            List<Future<FileResult>> futures =
                    files.stream().map(file -> finished.submit(() -> run(file))).toList();
            for (int i = 0; i < files.size(); i++) {
                progress.accept(finished.take().get());
            }
            List<FileResult> results = new ArrayList<>();
            for (Future<FileResult> future : futures) {
                results.add(future.get());
            }
            return results;
        } catch (ExecutionException e) {
            throw new IllegalStateException("A test file could not be run", e.getCause());
        } finally {
            pool.shutdownNow();
            running.forEach(Session::cancel);
        }
    }

    /** Runs one file on this thread. */
    public FileResult run(Path file) {
        long start = System.nanoTime();
        List<String> failures = new ArrayList<>();
        boolean updated = false;
        try {
            byte[] bytes = Files.readAllBytes(file);
            Script script = Script.decode(file.toString(), bytes);
            TestFileEditor editor = new TestFileEditor(bytes, script.text());
            runSteps(TestFileParser.parse(script), editor, failures);
            if (failures.isEmpty() && editor.hasChanges()) {
                editor.save(file);
                updated = true;
            }
        } catch (SqlException e) {
            failures.add(String.valueOf(e.getMessage()));
        } catch (IOException e) {
            failures.add(file + ": " + (e.getClass() == IOException.class ? e.getMessage() : e));
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            StringWriter trace = new StringWriter();
            e.printStackTrace(new PrintWriter(trace));
            failures.add(file + ": " + trace.toString().stripTrailing());
        }
        return new FileResult(file, List.copyOf(failures), updated, Duration.ofNanos(System.nanoTime() - start));
    }

    private void runSteps(List<Step> steps, TestFileEditor editor, List<String> failures) {
        try (Target target = targets.get();
                Session session = target.openSession()) {
            running.add(session);
            try {
                setUp.accept(target, session);
                for (Step step : steps) {
                    if (Thread.currentThread().isInterrupted()) {
                        throw new SqlException(SqlException.Kind.CANCELLED, "The run was cancelled.");
                    }
                    Outcome outcome = Outcome.run(step, session, update);
                    if (!update || outcome.isFatal()) {
                        outcome.mismatch()
                                .or(() -> mismatchInTask(outcome, session))
                                .ifPresent(failures::add);
                    } else if (outcome.mismatch().isPresent()
                            || (outcome.query() && step.markers().isEmpty())) {
                        editor.replace(step, outcome.asComments());
                    }
                    if (outcome.isFatal()) {
                        return;
                    }
                }
            } finally {
                running.remove(session);
            }
        }
    }

    private Optional<String> mismatchInTask(Outcome outcome, Session session) {
        if (!alsoInTasks || !outcome.fetched()) {
            return Optional.empty();
        }
        Outcome again = Fetches.inTask(session, () -> Outcome.run(outcome.step(), session, false));
        return again.mismatch()
                .filter(report -> again.error() != null || !Fetches.agree(outcome.lines(), again.lines()))
                .map(report -> report + "\n" + Fetches.ONLY_IN_TASK);
    }
}
