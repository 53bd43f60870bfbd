package dev.udfkit.engine.files;

import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import de.siegmar.fastcsv.reader.RecordType;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import org.apache.commons.io.input.SequenceReader;
import org.jspecify.annotations.Nullable;

/** The rows of a delimited file that are not empty. */
final class CsvRows implements Closeable {
    private static final int MAX_COLUMNS = 10_000;
    private static final int CELL_OVERHEAD = 50;

    /** A last line that is added to the file. The parser lets a file end inside quotes, which would then swallow it. */
    private static final String END = "\uFFFF";

    /** The parser must have a quote, so for {@code quote=none} it gets one that no text holds. */
    private static final char NO_QUOTE = '\uFFFE';

    /**
     * @param quoted which of the cells had quotes around them
     * @param line where it starts, counted from 1
     */
    record Row(List<String> cells, BitSet quoted, long line) {
        boolean quotesTheFirst(int count) {
            return quoted.nextClearBit(0) >= Math.min(count, cells.size());
        }

        /** Its characters, with an allowance for the memory that each cell takes. */
        long size() {
            long size = 0;
            for (String cell : cells) {
                size += cell.length() + CELL_OVERHEAD;
            }
            return size;
        }

        String cell(int index) {
            return index < cells.size() ? cells.get(index) : "";
        }

        /** How many cells there are up to the last that is filled. */
        int width() {
            int width = cells.size();
            while (width > 0 && cells.get(width - 1).isBlank()) {
                width--;
            }
            return width;
        }
    }

    private final Source source;
    private final String delimiter;
    private final boolean trim;
    private final boolean doubtfulQuotes;
    private final BufferedReader text;
    private final Iterator<Row> rows;
    private final long skipped;
    private long line;
    private long rowLength;
    private @Nullable Row ahead;

    /** Starts after the first {@code skip} lines, which need not be CSV. */
    CsvRows(Source source, String delimiter, int skip) throws IOException {
        this.source = source;
        trim = !"false".equals(source.choice("trim", "true", "false"));
        String quote = source.choice("quote", "double", "none");
        // Spreadsheets quote the fields of a TSV file, and databases do not.
        doubtfulQuotes = quote == null && (delimiter.equals("\t") || delimiter.equals("\1"));
        this.delimiter = delimiter;
        skipped = skip;
        text = source.openText();
        for (int i = 0; i < skip; i++) {
            text.readLine();
        }
        rows = CsvReader.builder()
                .fieldSeparator(delimiter)
                .quoteCharacter("none".equals(quote) ? NO_QUOTE : '"')
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .trimWhitespacesAroundQuotes(trim)
                .maxBufferSize(Source.MAX_ROW_LENGTH)
                .build(new Collector(), new SequenceReader(text, new StringReader("\n" + END)))
                .iterator();
    }

    /** The next row with a cell that is filled. */
    @Nullable
    Row next() throws IOException {
        Row row = nextFilledOrQuoted();
        while (row != null && row.width() == 0) {
            row = nextFilledOrQuoted();
        }
        return row;
    }

    /** Also gives a row of only {@code ""}, which may stand for empty text. */
    @Nullable
    Row nextFilledOrQuoted() throws IOException {
        try {
            while (true) {
                Row row = ahead != null ? ahead : rows.next();
                ahead = rows.hasNext() ? rows.next() : null;
                if (ahead == null) {
                    if (!row.cells().equals(List.of(END))) {
                        throw source.error(
                                row.line(),
                                "A quote opens in this row and is never closed." + source.settle("quote=none"));
                    }
                    ahead = row;
                    return null;
                }
                if (row.width() > 0 || !row.quoted().isEmpty()) {
                    refuseJoinedRows(row);
                    return row;
                }
            }
        } catch (UncheckedIOException e) {
            throw e.getCause();
        } catch (CsvParseException e) {
            String cause = String.valueOf((e.getCause() == null ? e : e.getCause()).getMessage());
            throw source.error(
                    line,
                    cause.contains("buffer") || rowLength > Source.MAX_ROW_LENGTH
                            ? "This row is longer than " + Source.MAX_ROW_LENGTH
                                    + " characters, or a quote is never closed."
                            : "This row is not valid CSV; inside quotes, write a quote twice. " + cause + "."
                                    + source.settle("quote=none"));
        }
    }

    private void refuseJoinedRows(Row row) {
        if (doubtfulQuotes && row.cells().stream().anyMatch(cell -> cell.contains("\n") && cell.contains(delimiter))) {
            throw source.error(
                    row.line(),
                    "Quotes enclose both a line break and a separator, so they may be plain text in two rows."
                            + source.settle("quote=none", "double"));
        }
    }

    @Override
    public void close() throws IOException {
        text.close();
    }

    private final class Collector extends CsvCallbackHandler<Row> {
        private List<String> cells = new ArrayList<>();
        private BitSet quotedCells = new BitSet();

        @Override
        protected void beginRecord(long startingLine) {
            line = skipped + startingLine;
            rowLength = 0;
            cells = new ArrayList<>(cells.size());
            quotedCells = new BitSet();
        }

        @Override
        protected void addField(char[] buffer, int offset, int length, boolean quoted) {
            rowLength += length;
            if (cells.size() == MAX_COLUMNS || rowLength > Source.MAX_ROW_LENGTH) {
                throw new CsvParseException("It has over " + MAX_COLUMNS + " fields.");
            }
            String cell = new String(buffer, offset, length);
            if (quoted) {
                quotedCells.set(cells.size());
                cells.add(cell.indexOf('\r') < 0 ? cell : cell.replace("\r\n", "\n"));
            } else {
                cells.add(trim ? cell.strip() : cell);
            }
        }

        @Override
        protected void setComment(char[] buffer, int offset, int length) {}

        @Override
        protected void setEmpty() {}

        @Override
        protected RecordType getRecordType() {
            return RecordType.DATA;
        }

        @Override
        protected int getFieldCount() {
            return cells.size();
        }

        @Override
        protected Row buildRecord() {
            return new Row(cells, quotedCells, line);
        }
    }
}
