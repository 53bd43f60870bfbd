package dev.udfkit.cli.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.udfkit.cli.output.Console;
import dev.udfkit.cli.output.Format;
import dev.udfkit.cli.output.Printer;
import dev.udfkit.cli.session.CommandSession;
import dev.udfkit.cli.session.ScriptRunner;
import dev.udfkit.engine.Script;
import dev.udfkit.engine.SqlException;
import dev.udfkit.engine.Statement;
import java.io.IOException;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/** Reads statements from a person, and runs them until the person quits. */
public final class Shell {
    /** A line for the shell itself, which needs no semicolon. */
    static final Pattern COMMAND = Pattern.compile("(?i)\\s*(?:(!\\w*|quit|exit|help)\\b)[ \t]*([^;\n]*?)[;\\s]*");

    private static final Pattern USE = Pattern.compile("(?i)use\\s+`?(\\w+)`?");
    private static final int PRESSES_TO_QUIT = 3;
    private static final String HELP = """
            End a statement with a semicolon. Tab completes, and Ctrl-R searches the history.
            Ctrl-C cancels the running statement, or drops what you have typed.
              source FILE;           run a script
              SHOW SETTINGS [NAME];  show settings, and the layer that gave each
              !format FORMAT         print results as table, tsv, csv or json
              quit                   leave, as Ctrl-D does""";

    private final Console console;
    private final CommandSession session;
    private final ScriptRunner runner;
    private final Names names;
    private final AtomicInteger presses = new AtomicInteger();
    private Printer printer;
    private String prompt = "udfkit> ";

    public Shell(Console console, CommandSession session, Printer first) {
        this.console = console;
        this.session = session;
        this.printer = first;
        this.names = new Names(session);
        this.runner = new ScriptRunner(session, this::print, console.err());
    }

    public void run() throws IOException {
        try (Terminal terminal = TerminalBuilder.builder()
                .system(true)
                .encoding(UTF_8)
                .dumb(true)
                .build()) {
            terminal.handle(Terminal.Signal.INT, signal -> interrupt());
            LineReader reader = reader(terminal);
            console.err().println("End a statement with a semicolon. Type help for more.");
            boolean more = true;
            while (more) {
                try {
                    more = handle(reader.readLine(prompt));
                } catch (UserInterruptException e) {
                    // Ctrl-C at the prompt drops what was typed.
                } catch (EndOfFileException e) {
                    more = false;
                }
            }
        }
    }

    private LineReader reader(Terminal terminal) {
        LineReader reader = LineReaderBuilder.builder()
                .terminal(terminal)
                .appName("udfkit")
                .parser(new SqlParser())
                .completer(new SqlCompleter(names))
                .highlighter(new SqlHighlighter())
                .history(new PrivateHistory())
                .variable(LineReader.SECONDARY_PROMPT_PATTERN, "%P > ")
                // Otherwise JLine rewrites ! and drops backslashes.
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .option(LineReader.Option.CASE_INSENSITIVE, true)
                .option(LineReader.Option.INSERT_TAB, true)
                .build();
        try {
            reader.setVariable(LineReader.HISTORY_FILE, PrivateHistory.file(console.environment()));
        } catch (IOException e) {
            console.err().println("The history will not be saved: " + e);
        }
        return reader;
    }

    /** Returns whether to read another line. */
    private boolean handle(String line) throws IOException {
        Matcher command = COMMAND.matcher(line);
        if (command.matches()) {
            return obey(command.group(1).toLowerCase(Locale.ROOT), command.group(2));
        }
        presses.set(0);
        try {
            runner.run(Script.of("input", line));
        } catch (SqlException e) {
            console.err().println(e.kind() == SqlException.Kind.CANCELLED ? "\nCancelled." : e.getMessage());
        }
        names.forget();
        return !runner.hasQuit();
    }

    private boolean obey(String command, String argument) {
        switch (command) {
            case "quit", "exit", "!quit", "!exit", "!q" -> {
                return false;
            }
            case "!format" -> {
                try {
                    printer = printer.withFormat(Format.valueOf(argument.toUpperCase(Locale.ROOT)));
                } catch (IllegalArgumentException e) {
                    console.err().println("The formats are table, tsv, csv and json.");
                }
            }
            case "help", "!help" -> console.err().println(HELP);
            default -> console.err().println("There is no command " + command + ". Type help for the list.");
        }
        return true;
    }

    private void print(Statement statement) throws IOException {
        printer.run(session, statement);
        Matcher use = USE.matcher(statement.text());
        if (use.matches()) {
            prompt = "udfkit (" + use.group(1) + ")> ";
        }
    }

    /** Java cannot stop a function that loops and ignores interrupts, so a person who insists may leave. */
    @SuppressWarnings("SystemExitOutsideMain")
    private void interrupt() {
        int count = presses.incrementAndGet();
        if (count == PRESSES_TO_QUIT) {
            System.exit(1);
        } else if (count == PRESSES_TO_QUIT - 1) {
            console.err().println("\nStill stopping. Press Ctrl-C again to quit.");
        }
        runner.cancel();
    }
}
