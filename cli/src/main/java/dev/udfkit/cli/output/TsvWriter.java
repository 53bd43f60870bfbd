package dev.udfkit.cli.output;

import dev.udfkit.engine.Column;
import dev.udfkit.engine.Row;
import java.io.IOException;
import java.io.Writer;
import java.util.List;

/** Rows as the Hive CLI prints them. */
final class TsvWriter implements RowWriter {
    private final Writer out;

    TsvWriter(List<Column> columns, Writer out, boolean header) throws IOException {
        this.out = out;
        if (header) {
            out.write(String.join("\t", columns.stream().map(Column::name).toList()) + "\n");
        }
    }

    @Override
    public void write(Row row) throws IOException {
        out.write(row.text());
        out.write('\n');
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }
}
