package dev.udfkit.engine.files;

import dev.udfkit.engine.files.CsvRows.Row;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Tells NULL from text in a delimited file. Quotes make text of an empty field, unless every field has them. */
final class CsvNulls {
    private final @Nullable String givenNull;
    private final String nullText;
    private final @Nullable String givenMeaning;
    private final int width;
    private boolean allQuoted = true;

    CsvNulls(Source source, int width) {
        this.width = width;
        givenNull = source.option("null");
        nullText = Objects.requireNonNullElse(givenNull, "\\N");
        givenMeaning = source.choice("quoted-empty", "text", "null");
    }

    /** Takes note of a row. Call it for all of them before asking what a quoted cell is. */
    void add(Row row) {
        allQuoted = allQuoted && row.quotesTheFirst(width);
    }

    boolean quotesMeanText() {
        return givenMeaning == null ? !allQuoted : givenMeaning.equals("text");
    }

    boolean isSpelledAsNull(String cell) {
        return cell.isEmpty() || cell.equals(nullText);
    }

    boolean isNull(Row row, int column) {
        String cell = row.cell(column);
        return isSpelledAsNull(cell) && (cell.equals(givenNull) || !row.quoted().get(column) || !quotesMeanText());
    }
}
