package dev.udfkit.cli.output;

import dev.udfkit.engine.Column;
import dev.udfkit.engine.DisplayWidth;
import dev.udfkit.engine.Row;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An aligned table, laid out a batch at a time. A batch that needs wider columns repeats the header. */
final class TableWriter implements RowWriter {
    private static final int BATCH_ROWS = 1000;
    private static final int BATCH_CHARACTERS = 1 << 22;

    /** A longer cell is shown whole, but does not widen its column. */
    private static final int WIDEST_COLUMN = 160;

    private final List<Column> columns;
    private final List<String> header;
    private final Writer out;
    private final int[] widths;
    private final List<List<String>> batch = new ArrayList<>();
    private long batchCharacters;
    private boolean headerIsDue = true;

    TableWriter(List<Column> columns, Writer out) {
        this.columns = columns;
        this.out = out;
        this.widths = new int[columns.size()];
        this.header = measure(Columns.labels(columns));
    }

    @Override
    public void write(Row row) throws IOException {
        batch.add(measure(row.cells()));
        if (batch.size() == BATCH_ROWS || batchCharacters > BATCH_CHARACTERS) {
            flush();
        }
    }

    private List<String> measure(List<? extends @Nullable String> cells) {
        List<String> shown = new ArrayList<>(widths.length);
        for (int i = 0; i < widths.length; i++) {
            String cell = cells.get(i);
            String text = cell == null ? "NULL" : printable(cell);
            int width = DisplayWidth.of(text);
            if (width > widths[i] && width <= WIDEST_COLUMN) {
                widths[i] = width;
                headerIsDue = true;
            }
            batchCharacters += text.length();
            shown.add(text);
        }
        return shown;
    }

    /** Spells out each character that would move the cursor, recolour the terminal or reorder the line. */
    private static String printable(String text) {
        StringBuilder shown = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            switch (c) {
                case '\n' -> shown.append("\\n");
                case '\r' -> shown.append("\\r");
                case '\t' -> shown.append("\\t");
                default -> {
                    if (Character.isISOControl(c) || (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069)) {
                        shown.append("\\u").append(HexFormat.of().toHexDigits(c));
                    } else {
                        shown.append(c);
                    }
                }
            }
        }
        return shown.toString();
    }

    @Override
    public void flush() throws IOException {
        if (headerIsDue) {
            writeRule();
            writeLine(header);
            writeRule();
            headerIsDue = false;
        }
        for (List<String> cells : batch) {
            writeLine(cells);
        }
        batch.clear();
        batchCharacters = 0;
        out.flush();
    }

    @Override
    public void close() throws IOException {
        flush();
        writeRule();
        out.flush();
    }

    private void writeLine(List<String> cells) throws IOException {
        for (int i = 0; i < widths.length; i++) {
            String cell = cells.get(i);
            String padding = " ".repeat(Math.max(0, widths[i] - DisplayWidth.of(cell)));
            out.write("| " + (Columns.isNumber(columns.get(i)) ? padding + cell : cell + padding) + " ");
        }
        out.write("|\n");
    }

    private void writeRule() throws IOException {
        for (int width : widths) {
            out.write("+" + "-".repeat(width + 2));
        }
        out.write("+\n");
    }
}
