package dev.udfkit.compatibility;

import dev.udfkit.engine.Script;
import dev.udfkit.engine.Session;
import dev.udfkit.engine.SqlException;
import dev.udfkit.engine.Statement;
import dev.udfkit.harness.sql.FileResult;
import dev.udfkit.harness.sql.SqlTestRunner;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** The {@code compatibility/run} command. */
@Command(
        name = "compatibility/run",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        description = "Runs SQL on real engines. Unlike udfkit's engine, they do not guard your files.")
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Main())
                .registerConverter(RealEngine.class, RealEngine::named)
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    command.getErr().println(failure instanceof SqlException ? failure.getMessage() : failure);
                    return 1;
                })
                .execute(arguments));
    }

    @Command(description = "Runs a script, and prints its rows as the Hive CLI does.")
    int sql(
            @Mixin EngineArguments options,
            @Option(names = "-e", paramLabel = "SQL", defaultValue = "") String text,
            @Option(names = "-f", paramLabel = "FILE") @Nullable Path file,
            @Option(names = "--force", description = "Goes on after a statement fails.") boolean force)
            throws IOException, InterruptedException {
        Script script = file == null ? Script.of("sql", text) : Script.read(file);
        int status = 0;
        try (EngineProcess engine = options.start();
                Session session = engine.openSession()) {
            options.prepare(session);
            for (Statement statement : script.statements()) {
                try {
                    session.execute(statement).lines().forEach(System.out::println);
                } catch (SqlException e) {
                    System.err.println(statement.text() + "\n" + e.getMessage());
                    status = 1;
                    if (!force) {
                        break;
                    }
                }
            }
            options.finish(engine);
        }
        return status;
    }

    @Command(description = "Runs SQL test files, each in a fresh session.")
    int test(
            @Mixin EngineArguments options,
            @Option(names = "--update", description = "Writes the real outcomes into the files.") boolean update,
            @Parameters(arity = "1..*", paramLabel = "FILE_OR_DIR") List<Path> paths)
            throws IOException, InterruptedException {
        return summarise(runFiles(options, SqlTestRunner.find(paths), update));
    }

    @Command(description = "Checks that the one Java 8 jar gives the expected rows on each engine.")
    int suite(@Parameters(paramLabel = "ENGINE", description = "All by default.") @Nullable List<RealEngine> engines)
            throws IOException, InterruptedException {
        List<FileResult> results = new ArrayList<>();
        for (RealEngine engine : engines == null ? Suite.ENGINES : engines) {
            EngineArguments options = new EngineArguments();
            options.engine = engine;
            options.jars.add(Suite.jar());
            options.jvmOptions.add("-Duser.timezone=" + Suite.ZONE);
            results.addAll(runFiles(options, Suite.filesFor(engine), false));
        }
        return summarise(results);
    }

    private static List<FileResult> runFiles(EngineArguments options, List<Path> files, boolean update)
            throws IOException, InterruptedException {
        try (EngineProcess engine = options.start()) {
            List<FileResult> results = new SqlTestRunner(engine::lend)
                    .threads(1)
                    .update(update)
                    .setUp((target, session) -> options.prepare(session))
                    .run(files, result -> {
                        System.out.printf(
                                "%s %s %s (%.1f s)%n",
                                result.passed() ? "ok  " : "FAIL",
                                options.engine,
                                result.file().getFileName(),
                                result.time().toMillis() / 1000.0);
                        result.failures().forEach(System.out::println);
                    });
            options.finish(engine);
            return results;
        }
    }

    private static int summarise(List<FileResult> results) {
        long passed = results.stream().filter(FileResult::passed).count();
        System.out.println(passed + " passed, " + (results.size() - passed) + " failed");
        return passed == results.size() ? 0 : 1;
    }
}
