package dev.udfkit.engine.session;

import dev.udfkit.engine.Column;
import dev.udfkit.engine.Phase;
import dev.udfkit.engine.Result;
import dev.udfkit.engine.Row;
import dev.udfkit.engine.SqlException;
import dev.udfkit.engine.exec.Execution;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hands out rows one at a time, and asks for a batch when it runs out. */
final class StreamedResult implements Result {
    private final List<Column> columns;
    private final Execution execution;
    private final Source source;
    private Iterator<Row> rows;
    private volatile boolean exhausted;
    private volatile boolean cutShort;

    /** It releases what it holds by itself, after its last batch or a failure. */
    interface Source {
        Batch next();

        void abandon();
    }

    StreamedResult(List<Column> columns, Execution execution, Batch first, Source source) {
        this.columns = columns;
        this.execution = execution;
        this.source = source;
        this.rows = first.rows().iterator();
        this.exhausted = first.last();
    }

    @Override
    public List<Column> columns() {
        return columns;
    }

    @Override
    public @Nullable Row next() {
        while (!rows.hasNext() && !exhausted) {
            exhausted = true;
            cutShort = true;
            Batch batch = source.next();
            rows = batch.rows().iterator();
            exhausted = batch.last();
            cutShort = false;
        }
        if (rows.hasNext()) {
            return rows.next();
        }
        if (cutShort) {
            execution.throwIfStopped();
            throw new SqlException(SqlException.Kind.CANCELLED, "The result was closed before its last row.");
        }
        return null;
    }

    @Override
    public List<Phase> phases() {
        return execution.phases();
    }

    @Override
    public void close() {
        if (!exhausted) {
            exhausted = true;
            cutShort = true;
            source.abandon();
        }
    }
}
