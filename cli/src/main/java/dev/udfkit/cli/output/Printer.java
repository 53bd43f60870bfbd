package dev.udfkit.cli.output;

import dev.udfkit.cli.session.CommandSession;
import dev.udfkit.engine.Progress;
import dev.udfkit.engine.Result;
import dev.udfkit.engine.Session;
import dev.udfkit.engine.Statement;
import java.io.IOException;
import java.time.Duration;

/** Runs a statement for a person: rows go to standard output, and progress and timings to standard error. */
public final class Printer {
    private final Console console;
    private final Format format;
    private final boolean progress;
    private final boolean timings;

    public Printer(Console console, Format format, boolean progress, boolean timings) {
        this.console = console;
        this.format = format;
        this.progress = progress;
        this.timings = timings;
    }

    public Printer withFormat(Format other) {
        return new Printer(console, other, progress, timings);
    }

    public void run(CommandSession session, Statement statement) throws IOException {
        long start = System.nanoTime();
        try (Result result = execute(session, statement)) {
            long rows = format.write(result, console.out(), session.isOn("hive.cli.print.header"));
            if (timings) {
                console.err().println(Timings.summary(result, rows, Duration.ofNanos(System.nanoTime() - start)));
            }
        }
    }

    private Result execute(Session session, Statement statement) {
        if (!progress || !console.errIsTerminal()) {
            return session.execute(statement, Progress.NONE);
        }
        try (StageProgress stages = new StageProgress(new StatusLine(console))) {
            return session.execute(statement, stages);
        }
    }
}
