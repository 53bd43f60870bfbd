package dev.udfkit.engine.session;

import dev.udfkit.engine.Column;
import dev.udfkit.engine.Progress;
import dev.udfkit.engine.Result;
import dev.udfkit.engine.Script;
import dev.udfkit.engine.Session;
import dev.udfkit.engine.SqlException;
import dev.udfkit.engine.Statement;
import dev.udfkit.engine.exec.Execution;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A session of the local engine: hands each statement to the session's thread, and its rows back in batches. */
public final class LocalSession implements Session {
    private final HiveSession hive;
    private final Consumer<Session> onClose;
    private final SessionThread thread = new SessionThread();
    private volatile Execution current = new Execution(Progress.NONE);
    private @Nullable Result open;
    private volatile boolean closed;

    public LocalSession(HiveSession hive, Consumer<Session> onClose) {
        this.hive = hive;
        this.onClose = onClose;
    }

    @Override
    public synchronized Result execute(Statement statement, Progress progress) {
        Execution execution = begin(progress);
        String code = statement.code();
        Run run = new Run(statement, execution);
        open = run.onThread(() -> {
            hive.enter(execution);
            Optional<Result> command = hive.runCommand(code);
            return command.isPresent() ? command.get() : run.stream(hive.runQuery(code));
        });
        return open;
    }

    @Override
    public synchronized void set(String name, String value) {
        Execution execution = begin(Progress.NONE);
        String code = "SET " + name + "=" + value;
        new Run(new Statement(Script.of("setting", code), 0, code.length()), execution).onThread(() -> {
            hive.enter(execution);
            return hive.runCommand(code);
        });
    }

    @Override
    public synchronized void addFunctions(Path jar) {
        Execution execution = begin(Progress.NONE);
        thread.call(execution, new Deadline(hive.timeout()), () -> {
            try {
                hive.enter(execution);
                return execution.interruptibly(() -> {
                    hive.addFunctions(jar);
                    return jar;
                });
            } catch (SqlException e) {
                throw e;
            } catch (Exception e) {
                throw new SqlException(SqlException.Kind.EXECUTION, "Cannot add " + jar + ": " + e.getMessage(), e);
            }
        });
    }

    private Execution begin(Progress progress) {
        if (open != null) {
            open.close();
        }
        Execution execution = new Execution(progress);
        current = execution;
        throwIfClosed();
        return execution;
    }

    private void throwIfClosed() {
        if (closed) {
            throw new SqlException(SqlException.Kind.CONNECTION, "The session is closed.");
        }
    }

    @Override
    public void cancel() {
        current.stop(cancelled());
    }

    static SqlException cancelled() {
        return new SqlException(SqlException.Kind.CANCELLED, "The statement was cancelled.");
    }

    @Override
    public void close() {
        closed = true;
        cancel();
        synchronized (this) {
            if (!thread.isClosed()) {
                try (thread) {
                    if (open != null) {
                        open.close();
                    }
                    thread.finish(hive::close);
                } finally {
                    onClose.accept(this);
                }
            }
        }
    }

    /** One statement, from its start until its last row is read. */
    private final class Run {
        private final Statement statement;
        private final Execution execution;
        private final Deadline deadline = new Deadline(hive.timeout());

        Run(Statement statement, Execution execution) {
            this.statement = statement;
            this.execution = execution;
        }

        <T> T onThread(Callable<T> work) {
            return thread.call(execution, deadline, () -> {
                try {
                    return work.call();
                } catch (Exception | Error failure) {
                    throw hive.explain(statement, execution, failure);
                }
            });
        }

        /** Called on the session's thread. The first batch is read at once, which for most results is all of it. */
        Result stream(Query query) throws Exception {
            List<Column> columns = query.columns();
            return new StreamedResult(columns, execution, query.nextBatch(), new StreamedResult.Source() {
                @Override
                public Batch next() {
                    synchronized (LocalSession.this) {
                        if (thread.isClosed()) {
                            throwIfClosed();
                        }
                        return onThread(query::nextBatch);
                    }
                }

                @Override
                public void abandon() {
                    synchronized (LocalSession.this) {
                        if (!thread.isClosed()) {
                            thread.finish(query::close);
                        }
                    }
                }
            });
        }
    }
}
