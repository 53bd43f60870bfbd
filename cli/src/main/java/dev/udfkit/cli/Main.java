package dev.udfkit.cli;

import dev.udfkit.cli.output.Console;
import dev.udfkit.cli.session.Problems;
import dev.udfkit.cli.session.Secrets;
import dev.udfkit.engine.SqlException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code udfkit} command. */
@Command(
        name = "udfkit",
        description = "The development kit for Hive functions.",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        scope = ScopeType.INHERIT,
        sortOptions = false,
        abbreviateSynopsis = true,
        usageHelpWidth = 100)
public final class Main {
    private static final List<String> COMMANDS = List.of("sql", "test", "verify", "serve");

    private Main() {}

    public static void main(String[] arguments) {
        HeadStart.beginIfUseful(arguments);
        System.exit(run(Console.system(), arguments));
    }

    /** Returns the exit status: 0 fine, 1 a statement, test or check failed, 2 wrong usage. */
    static int run(Console console, String... arguments) {
        CommandLine line = new CommandLine(new Main());
        // Reading a command's annotations takes time, so the others are left out.
        boolean named = arguments.length > 0 && COMMANDS.contains(arguments[0]);
        for (String name : named ? List.of(arguments[0]) : COMMANDS) {
            line.addSubcommand(name, command(name, console));
        }
        PrintWriter out = new PrintWriter(console.out(), true);
        int status = line.setOut(out)
                .setErr(console.err())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((e, given) -> wrongUsage(e))
                .setExecutionExceptionHandler((e, failed, parsed) -> failure(e, console.err()))
                .execute(arguments);
        out.flush();
        return status;
    }

    private static Object command(String name, Console console) {
        return switch (name) {
            case "sql" -> new SqlCommand(console);
            case "test" -> new TestCommand(console);
            case "verify" -> new VerifyCommand(console);
            case "serve" -> new ServeCommand(console);
            default -> throw new IllegalArgumentException(name);
        };
    }

    private static int wrongUsage(ParameterException e) {
        CommandLine command = e.getCommandLine();
        PrintWriter err = command.getErr();
        err.println(Secrets.hide(String.valueOf(e.getMessage())));
        UnmatchedArgumentException.printSuggestions(e, err);
        if (command.getParent() == null) {
            command.usage(err);
        } else {
            err.println("See " + command.getCommandSpec().qualifiedName() + " --help.");
        }
        return ExitCode.USAGE;
    }

    private static int failure(Exception thrown, PrintWriter err) {
        if (thrown instanceof UsageException) {
            err.println(Secrets.hide(String.valueOf(thrown.getMessage())));
            return ExitCode.USAGE;
        }
        Exception e = thrown instanceof UncheckedIOException unchecked ? unchecked.getCause() : thrown;
        if (e instanceof FileSystemException file) {
            err.println(Problems.cannotRead(String.valueOf(file.getFile()), file));
        } else if (!(e instanceof SqlException || e instanceof IOException)) {
            thrown.printStackTrace(err);
        } else if (!"Broken pipe".equals(e.getMessage())) {
            // A reader such as head has seen enough, and wants no message.
            err.println(e.getMessage());
        }
        return ExitCode.SOFTWARE;
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = Main.class.getPackage().getImplementationVersion();
            return new String[] {"udfkit " + Objects.requireNonNullElse(version, "(unpackaged)")};
        }
    }
}
