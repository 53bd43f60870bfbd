package dev.udfkit.cli.server;

import dev.udfkit.engine.Column;
import dev.udfkit.engine.Result;
import dev.udfkit.engine.Row;
import dev.udfkit.engine.SqlException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import org.apache.hive.service.rpc.thrift.TRowSet;
import org.jspecify.annotations.Nullable;

/** Hands out a result in batches. Rows are computed as they are fetched, and kept so that a client can start again. */
final class ResultCursor {
    private static final int PAGE_ROWS = 1000;
    private static final int PAGE_BYTES = 1 << 18;
    private static final int MAX_BATCH_BYTES = 16 << 20;
    private static final long MAX_SET_ASIDE_BYTES = 256 << 20;

    private final Result result;
    private final List<Column> columns;
    private final RowCodec codec;
    private final Pages pages = new Pages();
    private volatile boolean streaming = true;
    private volatile boolean reading;
    private volatile boolean stopped;
    private @Nullable SqlException failure;
    private ByteBuffer page = ByteBuffer.allocate(0);
    private int nextPage;

    ResultCursor(Result result) {
        this.result = result;
        this.columns = result.columns();
        this.codec = new RowCodec(columns);
    }

    List<Column> columns() {
        return columns;
    }

    /** Whether the engine has yet to compute some of the rows. */
    boolean isStreaming() {
        return streaming;
    }

    /** Computes the first page, and throws if that fails. */
    synchronized void readAhead() {
        readPage();
        if (failure != null) {
            throw failure;
        }
    }

    /** Computes the remaining rows, so that the engine's session is free for another statement. */
    synchronized void readToEnd() {
        long limit = pages.bytes() + MAX_SET_ASIDE_BYTES;
        while (streaming && pages.bytes() < limit) {
            readPage();
        }
        if (streaming) {
            end(new SqlException(
                    SqlException.Kind.LIMIT,
                    "The session ran another statement while over " + (MAX_SET_ASIDE_BYTES >> 20)
                            + " MB of this result was unread. Read it first, or use two sessions."));
        }
    }

    /** Computes no more rows. Returns whether a thread is computing some now. */
    boolean stopReading() {
        stopped = true;
        return reading;
    }

    /** Empty at the end. The rows before a failure are returned first, and the next call throws. */
    synchronized TRowSet fetch(boolean fromStart, int most) {
        if (fromStart) {
            page = ByteBuffer.allocate(0);
            nextPage = 0;
        }
        RowCodec.Batch batch = codec.newBatch();
        while (batch.rows() < most && batch.bytes() < MAX_BATCH_BYTES && advance()) {
            batch.add(page);
        }
        if (batch.rows() == 0 && failure != null) {
            throw failure;
        }
        return batch.toRowSet();
    }

    synchronized boolean mayHaveMore() {
        return page.hasRemaining() || nextPage < pages.count() || streaming || failure != null;
    }

    private boolean advance() {
        if (!page.hasRemaining() && nextPage == pages.count()) {
            readPage();
        }
        if (!page.hasRemaining() && nextPage < pages.count()) {
            try {
                page = pages.get(nextPage);
                nextPage++;
            } catch (IOException e) {
                throw Statuses.asSqlException(e);
            }
        }
        return page.hasRemaining();
    }

    private void readPage() {
        reading = true;
        RowCodec.Page written = codec.newPage();
        try {
            for (int rows = 0; streaming && rows < PAGE_ROWS && written.size() < PAGE_BYTES; rows++) {
                readRow(written);
            }
            if (written.size() > 0) {
                pages.add(written.toByteArray());
            }
        } catch (IOException e) {
            end(Statuses.asSqlException(e));
        } finally {
            reading = false;
        }
    }

    private void readRow(RowCodec.Page written) {
        try {
            Row row = stopped ? null : result.next();
            if (row != null) {
                written.add(row);
            } else {
                end(stopped ? new SqlException(SqlException.Kind.CANCELLED, "The statement was cancelled.") : null);
            }
        } catch (RuntimeException e) {
            end(Statuses.asSqlException(e));
        }
    }

    private void end(@Nullable SqlException cause) {
        failure = cause;
        if (streaming) {
            streaming = false;
            result.close();
        }
    }

    synchronized void close() {
        end(new SqlException(SqlException.Kind.CANCELLED, "The operation was closed."));
        page = ByteBuffer.allocate(0);
        nextPage = 0;
        pages.clear();
    }
}
