package dev.udfkit.engine.jdbc;

import dev.udfkit.engine.Column;
import dev.udfkit.engine.Result;
import dev.udfkit.engine.Row;
import dev.udfkit.engine.SqlException;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Reads a result one row ahead, so that a query has done its work, or failed, by the time that it is handed out. */
final class Cursor {
    private final Result result;
    private final List<Column> columns;
    private final Object sessionLock;
    private final Queue<Row> ahead = new ArrayDeque<>();
    private boolean exhausted;
    private long unread;
    private @Nullable SqlException failure;

    /** Reads at most {@code limit} rows. */
    Cursor(Result result, Object sessionLock, long limit) {
        this.result = result;
        this.columns = result.columns();
        this.sessionLock = sessionLock;
        this.unread = limit;
        hasNext();
    }

    List<Column> columns() {
        return columns;
    }

    boolean hasNext() {
        synchronized (sessionLock) {
            if (ahead.isEmpty()) {
                readOne();
            }
            if (ahead.isEmpty() && failure != null) {
                throw failure;
            }
            return !ahead.isEmpty();
        }
    }

    @Nullable
    Row next() {
        synchronized (sessionLock) {
            return hasNext() ? ahead.remove() : null;
        }
    }

    /** Reads the rest into memory. A failure is kept for whoever reads that far. */
    void buffer() {
        while (!exhausted) {
            readOne();
        }
    }

    void close() {
        synchronized (sessionLock) {
            ahead.clear();
            finish();
        }
    }

    private void readOne() {
        try {
            Row row = exhausted || unread-- == 0 ? null : result.next();
            if (row == null) {
                finish();
            } else {
                ahead.add(KeptRow.copyOf(row));
            }
        } catch (SqlException e) {
            failure = e;
            finish();
        }
    }

    private void finish() {
        if (!exhausted) {
            exhausted = true;
            result.close();
        }
    }
}
