package dev.udfkit.cli.output;

import dev.udfkit.engine.Column;
import dev.udfkit.engine.Result;
import dev.udfkit.engine.Row;
import java.io.IOException;
import java.io.Writer;
import java.util.List;

/** A way to write results. Each streams: none holds a whole result in memory. */
public enum Format {
    TABLE,
    TSV,
    CSV,
    JSON;

    private static final long FLUSH_NANOS = 1_000_000_000;

    /**
     * Writes the remaining rows, and returns how many there were. The rows before a failure are written too.
     *
     * @param tsvHeader the value of {@code hive.cli.print.header}
     */
    public long write(Result result, Writer out, boolean tsvHeader) throws IOException {
        if (result.columns().isEmpty()) {
            return 0;
        }
        // Read first, so that a query that fails at once leaves no header.
        Row row = result.next();
        long rows = 0;
        try (RowWriter writer = open(result.columns(), out, tsvHeader)) {
            long flushed = System.nanoTime();
            for (; row != null; row = result.next()) {
                writer.write(row);
                rows++;
                if (System.nanoTime() - flushed > FLUSH_NANOS) {
                    writer.flush();
                    flushed = System.nanoTime();
                }
            }
        }
        return rows;
    }

    private RowWriter open(List<Column> columns, Writer out, boolean tsvHeader) throws IOException {
        return switch (this) {
            case TABLE -> new TableWriter(columns, out);
            case TSV -> new TsvWriter(columns, out, tsvHeader);
            case CSV -> new CsvWriter(columns, out);
            case JSON -> new JsonWriter(columns, out);
        };
    }
}
