package dev.udfkit.cli.server;

import dev.udfkit.cli.output.Timings;
import dev.udfkit.cli.session.Secrets;
import dev.udfkit.engine.Phase;
import dev.udfkit.engine.Progress;
import dev.udfkit.engine.SqlException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** The lines that a client shows while an operation runs. */
final class OperationLog implements Progress {
    private static final int MAX_PROGRESS_LINES = 1000;
    private static final int MAX_STATEMENT_CHARACTERS = 1000;

    private final long start = System.nanoTime();
    private final List<String> lines = new ArrayList<>();
    private int read;

    OperationLog(String statement) {
        String shown = statement.length() > MAX_STATEMENT_CHARACTERS
                ? statement.substring(0, MAX_STATEMENT_CHARACTERS) + "..."
                : statement;
        lines.add("INFO  : Executing: " + Secrets.hide(shown));
    }

    @Override
    public synchronized void update(String stage, int finishedTasks, int totalTasks) {
        if (lines.size() < MAX_PROGRESS_LINES) {
            lines.add("INFO  : " + stage + ": " + finishedTasks + " of " + totalTasks + " tasks finished");
        }
    }

    synchronized void finished(List<Phase> phases) {
        lines.add("INFO  : Completed " + Timings.of(Duration.ofNanos(System.nanoTime() - start), phases));
    }

    synchronized void failed(SqlException failure) {
        lines.add("ERROR : " + failure.getMessage());
    }

    synchronized List<String> fetch(boolean fromStart, int most) {
        int from = fromStart ? 0 : read;
        read = from + Math.min(most, lines.size() - from);
        return List.copyOf(lines.subList(from, read));
    }
}
