package dev.udfkit.cli;

import static dev.udfkit.cli.UsageException.require;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.udfkit.cli.output.Console;
import dev.udfkit.cli.output.Format;
import dev.udfkit.cli.output.Printer;
import dev.udfkit.cli.session.CommandSession;
import dev.udfkit.cli.session.ScriptRunner;
import dev.udfkit.cli.shell.Shell;
import dev.udfkit.engine.Script;
import dev.udfkit.engine.Session;
import dev.udfkit.engine.Target;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Run HiveQL: from -e, -f or a pipe, or else in a shell.")
final class SqlCommand implements Callable<Integer> {
    private final Console console;

    @Option(names = "-e", paramLabel = "SQL", description = "Run these statements.")
    @Nullable
    String sql;

    @Option(names = "-f", paramLabel = "FILE", description = "Run this script.")
    @Nullable
    Path file;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "table, tsv, csv or json. The default is table on a terminal, and otherwise tsv.")
    @Nullable
    Format format;

    @Option(
            names = {"-S", "--silent"},
            description = "Show no progress and no timings.")
    boolean silent;

    @Option(names = "--timings", description = "Show the time by phase of each statement, as the shell does.")
    boolean timings;

    @Mixin
    SessionOptions options = new SessionOptions();

    SqlCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        Setup setup = new Setup(options, console);
        require(sql == null || file == null, "Give -e or -f, not both.");
        Script script = script(setup);
        Format chosen = format != null ? format : console.outIsTerminal() ? Format.TABLE : Format.TSV;
        Printer printer = new Printer(console, chosen, !silent, !silent && (timings || script == null));
        try (Target target = setup.targets(false).get();
                Session opened = target.openSession()) {
            CommandSession session = setup.prepareFirst(target, opened);
            Printer first = script == null ? new Printer(console, chosen, !silent, false) : printer;
            ScriptRunner runner = new ScriptRunner(session, statement -> first.run(session, statement), console.err());
            setup.runInitScripts(runner);
            if (script != null) {
                runner.run(script);
            } else if (!runner.hasQuit()) {
                new Shell(console, session, printer).run();
            }
            return runner.hasIgnoredError() ? ExitCode.SOFTWARE : ExitCode.OK;
        }
    }

    /** Null if a person will type the statements. */
    private @Nullable Script script(Setup setup) throws IOException {
        if (sql != null) {
            return Script.decode("-e", sql.getBytes(UTF_8));
        }
        if (file != null) {
            return setup.read(file);
        }
        return console.inIsTerminal()
                ? null
                : Script.decode("stdin", console.in().readAllBytes());
    }
}
