package dev.udfkit.cli;

import static dev.udfkit.cli.UsageException.require;

import dev.udfkit.cli.output.Console;
import dev.udfkit.cli.output.StatusLine;
import dev.udfkit.cli.session.CommandSession;
import dev.udfkit.cli.session.ScriptRunner;
import dev.udfkit.engine.Session;
import dev.udfkit.engine.Target;
import dev.udfkit.harness.sql.FileResult;
import dev.udfkit.harness.sql.SqlTestRunner;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Run SQL test files, each in a fresh session.")
final class TestCommand implements Callable<Integer> {
    private final Console console;
    private int passed;
    private int failed;

    @Parameters(paramLabel = "FILE_OR_DIR", arity = "1..*", description = "A test file, or a folder of .sql files.")
    List<Path> paths = new ArrayList<>();

    @Option(names = "--update", description = "Write each statement's real outcome into its file.")
    boolean update;

    @Option(names = "--threads", paramLabel = "N", description = "Files to run at once; by default one a processor.")
    int threads = Runtime.getRuntime().availableProcessors();

    @Mixin
    SessionOptions options = new SessionOptions();

    TestCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Setup setup = new Setup(options, console);
        require(threads > 0, "--threads must be at least 1.");
        require(
                setup.isLocal() || options.database == null,
                "On a server each test has a scratch database of its own, so --database does not apply.");
        List<Path> files;
        try {
            files = SqlTestRunner.find(paths);
        } catch (NoSuchFileException e) {
            throw new UsageException(String.valueOf(e.getMessage()));
        }
        Supplier<Target> targets = setup.targets(true);
        if (!setup.isLocal()) {
            // A wrong password, tried again for each file, could lock the account.
            try (Target target = targets.get()) {
                target.openSession().close();
            }
        }
        StatusLine status = new StatusLine(console);
        PrintWriter out = new PrintWriter(console.out(), true);
        status.show("0 of " + files.size() + " files");
        new SqlTestRunner(targets)
                .setUp((target, session) -> prepare(setup, target, session))
                .threads(threads)
                .update(update)
                .run(files, result -> {
                    status.erase();
                    report(result, out);
                    status.show((passed + failed) + " of " + files.size() + " files, " + failed + " failed");
                });
        status.erase();
        out.println(passed + " passed, " + failed + " failed");
        return failed == 0 ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    private void prepare(Setup setup, Target target, Session opened) {
        CommandSession session = setup.prepareFirst(target, opened);
        try {
            setup.runInitScripts(new ScriptRunner(
                    session, statement -> session.execute(statement).drain(), console.err()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void report(FileResult result, PrintWriter out) {
        if (!result.passed()) {
            failed++;
            out.println("FAILED " + result.file());
            result.failures().forEach(failure -> out.println(failure + "\n"));
            return;
        }
        passed++;
        if (result.updated()) {
            out.println("updated " + result.file());
        }
    }
}
