package dev.udfkit.cli.output;

import dev.udfkit.engine.Column;
import dev.udfkit.engine.Row;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** CSV for spreadsheets. NULL is an empty cell, and empty text is {@code ""}. */
final class CsvWriter implements RowWriter {
    private static final Pattern FORMULA = Pattern.compile("[\t\r]|\\s*[-=+@＝＋－＠]");

    /** Other separators too, since some readers split at them, and what a reader would trim or take for NULL. */
    private static final Pattern NEEDS_QUOTES =
            Pattern.compile("[\",;|\t\r\n\1]|^\\p{javaWhitespace}|\\p{javaWhitespace}$|^\\\\N$");

    private final boolean[] number;
    private final Writer out;

    CsvWriter(List<Column> columns, Writer out) throws IOException {
        this.out = out;
        this.number = new boolean[columns.size()];
        writeLine(Columns.labels(columns));
        for (int i = 0; i < number.length; i++) {
            number[i] = Columns.isNumber(columns.get(i));
        }
    }

    @Override
    public void write(Row row) throws IOException {
        writeLine(row.cells());
    }

    private void writeLine(List<? extends @Nullable String> cells) throws IOException {
        for (int i = 0; i < cells.size(); i++) {
            String cell = cells.get(i);
            if (i > 0) {
                out.write(',');
            }
            if (cell != null) {
                out.write(number[i] ? cell : text(cell));
            }
        }
        out.write('\n');
    }

    private static String text(String cell) {
        String text = FORMULA.matcher(cell).lookingAt() ? "'" + cell : cell;
        return text.isEmpty() || NEEDS_QUOTES.matcher(text).find() ? '"' + text.replace("\"", "\"\"") + '"' : text;
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }
}
