package dev.udfkit.cli.session;

import dev.udfkit.engine.Excerpt;
import dev.udfkit.engine.Script;
import dev.udfkit.engine.SqlException;
import dev.udfkit.engine.SqlException.Kind;
import dev.udfkit.engine.Statement;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Runs scripts as the Hive CLI does, with its {@code source}, {@code quit} and {@code hive.cli.errors.ignore}. */
public final class ScriptRunner {
    private static final Pattern SOURCE = Pattern.compile("(?is)source\\s+(.+)");
    private static final Pattern QUIT = Pattern.compile("(?i)quit|exit");
    private static final String PATH_VARIABLE = "hivevar:udfkit.source";
    private static final int MAX_SOURCE_DEPTH = 50;

    private final CommandSession session;
    private final Action action;
    private final PrintWriter err;
    private boolean quit;
    private boolean ignoredError;
    private volatile boolean cancelled;

    /** What to do with each statement that is for the session. */
    @FunctionalInterface
    public interface Action {
        void run(Statement statement) throws IOException;
    }

    public ScriptRunner(CommandSession session, Action action, PrintWriter err) {
        this.session = session;
        this.action = action;
        this.err = err;
    }

    /** Throws the first failure, unless errors are ignored. Does nothing after a {@code quit}. */
    public void run(Script script) throws IOException {
        cancelled = false;
        run(script, 0);
    }

    /** Stops the running statement, and the rest of its script. */
    public void cancel() {
        cancelled = true;
        session.cancel();
    }

    public boolean hasQuit() {
        return quit;
    }

    public boolean hasIgnoredError() {
        return ignoredError;
    }

    private void run(Script script, int depth) throws IOException {
        for (Statement statement : script.statements()) {
            if (quit) {
                return;
            }
            if (cancelled) {
                throw error(Kind.CANCELLED, statement, "The script was cancelled before this statement.");
            }
            try {
                run(statement, depth);
            } catch (SqlException e) {
                if (cancelled || !session.isOn("hive.cli.errors.ignore")) {
                    throw e;
                }
                err.println(e.getMessage());
                ignoredError = true;
            }
        }
    }

    private void run(Statement statement, int depth) throws IOException {
        String text = statement.text();
        Matcher source = SOURCE.matcher(text);
        if (QUIT.matcher(text).matches()) {
            quit = true;
        } else if (text.startsWith("!")) {
            throw error(Kind.UNSUPPORTED, statement, "udfkit does not run shell commands.");
        } else if (!source.matches()) {
            action.run(statement);
        } else if (depth == MAX_SOURCE_DEPTH) {
            throw error(Kind.LIMIT, statement, "Scripts source each other " + depth + " deep. Is there a loop?");
        } else {
            run(read(statement, source.group(1).replaceAll("^(['\"])(.*)\\1$", "$2")), depth + 1);
        }
    }

    private Script read(Statement statement, String written) {
        String file = written;
        if (written.contains("${")) {
            // The session substitutes variables in a value that is set.
            session.set(PATH_VARIABLE, written);
            file = SetCommand.get(session, PATH_VARIABLE).orElse(written);
        }
        try {
            return Script.read(Path.of(file));
        } catch (IOException e) {
            throw error(Kind.EXECUTION, statement, Problems.cannotRead(file, e));
        } catch (InvalidPathException e) {
            throw error(Kind.SYNTAX, statement, "This is not a file's name.");
        }
    }

    private static SqlException error(Kind kind, Statement statement, String sentence) {
        return new SqlException(kind, Excerpt.at(statement, 0).render(sentence));
    }
}
