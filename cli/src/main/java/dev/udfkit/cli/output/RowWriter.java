package dev.udfkit.cli.output;

import dev.udfkit.engine.Row;
import java.io.Closeable;
import java.io.Flushable;
import java.io.IOException;

/** Writes the rows of one result. */
interface RowWriter extends Flushable, Closeable {
    void write(Row row) throws IOException;

    /** Ends the result, and leaves the stream open for the next. */
    @Override
    default void close() throws IOException {
        flush();
    }
}
