package dev.udfkit.cli.output;

import dev.udfkit.engine.Progress;
import java.time.Duration;
import java.util.Timer;
import java.util.TimerTask;

/** Shows the running stage and a clock, once a statement has taken long enough for a person to wonder. */
final class StageProgress implements Progress, AutoCloseable {
    private static final long DELAY_MILLIS = 500;
    private static final long TICK_MILLIS = 200;
    private static final int BAR_WIDTH = 20;

    private final StatusLine line;
    private final long start = System.nanoTime();
    private final Timer timer = new Timer("udfkit-progress", true);
    private volatile String stage = "Running";
    private boolean closed;

    StageProgress(StatusLine line) {
        this.line = line;
        timer.schedule(
                new TimerTask() {
                    @Override
                    public void run() {
                        draw();
                    }
                },
                DELAY_MILLIS,
                TICK_MILLIS);
    }

    @Override
    public void update(String name, int finishedTasks, int totalTasks) {
        int filled = Math.min(BAR_WIDTH, BAR_WIDTH * finishedTasks / Math.max(1, totalTasks));
        stage = name + " [" + "#".repeat(filled) + ".".repeat(BAR_WIDTH - filled) + "] " + finishedTasks + "/"
                + totalTasks + " tasks";
    }

    private synchronized void draw() {
        if (!closed) {
            line.show(stage + "  " + Timings.of(Duration.ofNanos(System.nanoTime() - start)));
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        timer.cancel();
        line.erase();
    }
}
