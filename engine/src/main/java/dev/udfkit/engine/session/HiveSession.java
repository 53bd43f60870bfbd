package dev.udfkit.engine.session;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.udfkit.engine.EngineOptions;
import dev.udfkit.engine.Progress;
import dev.udfkit.engine.Result;
import dev.udfkit.engine.Script;
import dev.udfkit.engine.SqlException;
import dev.udfkit.engine.Statement;
import dev.udfkit.engine.catalog.Catalog;
import dev.udfkit.engine.errors.ErrorReport;
import dev.udfkit.engine.errors.MissingClasses;
import dev.udfkit.engine.exec.Execution;
import dev.udfkit.engine.fs.FileGuard;
import dev.udfkit.engine.fs.Folders;
import dev.udfkit.engine.internals.Configurations;
import dev.udfkit.engine.internals.PermanentFunctions;
import dev.udfkit.index.FunctionEntry;
import dev.udfkit.index.FunctionIndex;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URL;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.hadoop.hive.common.io.SessionStream;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.conf.HiveConf.ConfVars;
import org.apache.hadoop.hive.ql.exec.FunctionRegistry;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.jspecify.annotations.Nullable;

/** Hive's side of a session. Except where noted, it is used only on the session's thread. */
public final class HiveSession {
    private final Path folder;
    private final EngineOptions options;
    private final HiveConf conf;
    private final ByteArrayOutputStream console = new ByteArrayOutputStream();
    private @Nullable Commands commands;
    private @Nullable Resources state;
    private volatile Execution current = new Execution(Progress.NONE);

    public HiveSession(
            Path engineFolder, Path folder, EngineOptions options, Catalog catalog, PermanentFunctions functions) {
        this.folder = folder;
        this.options = options;
        this.conf = Settings.create(catalog.warehouse(), folder, options.settings());
        Configurations.attach(conf, Catalog.class, catalog);
        Configurations.attach(conf, PermanentFunctions.class, functions);
        Configurations.attach(
                conf,
                FileGuard.class,
                new FileGuard(engineFolder, options, refusal -> current.refused(refusal), () -> current.isDrop()));
    }

    /** The shorter of the engine's limit and hive.query.timeout.seconds; zero for none. For any thread. */
    Duration timeout() {
        Duration setting =
                Duration.ofSeconds(Math.max(0, conf.getTimeVar(ConfVars.HIVE_QUERY_TIMEOUT_SECONDS, TimeUnit.SECONDS)));
        return Stream.of(options.timeout(), setting)
                .filter(limit -> !limit.isZero())
                .min(Comparator.naturalOrder())
                .orElse(Duration.ZERO);
    }

    /** Starts Hive's session on first use, and binds it to the current thread, which may be a new one. */
    void enter(Execution execution) throws IOException {
        current = execution;
        Configurations.attach(conf, Execution.class, execution);
        console.reset();
        if (state != null) {
            SessionState.setCurrentSessionState(state);
            SessionState.getPerfLogger(true);
            return;
        }
        ClassLoader project = options.projectClasses();
        state = new Resources(conf, folder, project == null ? HostClasses.INSTANCE : project);
        state.err = new SessionStream(console, true, UTF_8.name());
        state.info = new SessionStream(OutputStream.nullOutputStream());
        state.out = state.info;
        state.getHiveVariables().putAll(options.variables());
        SessionState.start(state);
        commands = new Commands(state);
        if (project != null) {
            for (URL index : Collections.list(project.getResources(FunctionIndex.RESOURCE))) {
                register(FunctionIndex.read(index.openStream()));
            }
        }
    }

    Optional<Result> runCommand(String code) throws Exception {
        return Objects.requireNonNull(commands).run(code);
    }

    Query runQuery(String code) throws Exception {
        String sql = substitute(code);
        if (!sql.equals(code)) {
            // The limits hold for what variables put in, too.
            Script.of("after variables", sql).statements().forEach(Statement::code);
        }
        return Query.run(code, conf, current);
    }

    private String substitute(String code) {
        return Objects.requireNonNull(commands).substitute(code);
    }

    /** The failure to be explained may be that of the variables, which can refer to each other without end. */
    private String substituteIfPossible(String code) {
        try {
            return commands == null ? code : commands.substitute(code);
        } catch (IllegalStateException endless) {
            return code;
        }
    }

    void addFunctions(Path jar) throws IOException {
        Objects.requireNonNull(state)
                .add_resource(
                        SessionState.ResourceType.JAR, jar.toAbsolutePath().toString());
        Optional<FunctionIndex> index = FunctionIndex.in(jar);
        if (index.isPresent()) {
            register(index.get());
        }
    }

    private void register(FunctionIndex index) {
        for (FunctionEntry function : index.functions()) {
            try {
                Class<?> type = Class.forName(function.className(), true, conf.getClassLoader());
                function.names().forEach(name -> FunctionRegistry.registerTemporaryUDF(name, type));
            } catch (ClassNotFoundException | LinkageError | RuntimeException e) {
                throw new SqlException(
                        SqlException.Kind.FUNCTION,
                        "Cannot register " + function.name() + ". " + MissingClasses.explain(function.className(), e),
                        e);
            }
        }
    }

    /** A thread that was given up as stuck may get here long after another statement has begun. */
    SqlException explain(Statement statement, Execution execution, Throwable failure) {
        if (execution.stopped().isDone()) {
            return execution.stopped().join();
        }
        Throwable cause = execution.refusal().map(Throwable.class::cast).orElse(failure);
        return new ErrorReport(
                        statement,
                        this::substituteIfPossible,
                        console.toString(UTF_8),
                        sql -> Query.compileOnly(sql, conf, execution))
                .of(cause, execution.phases().isEmpty());
    }

    void close() throws IOException {
        if (state != null) {
            SessionState.setCurrentSessionState(state);
            state.close();
        }
        Folders.delete(folder);
    }
}
