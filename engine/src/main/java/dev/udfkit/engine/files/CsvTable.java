package dev.udfkit.engine.files;

import static dev.udfkit.engine.files.Source.quote;

import dev.udfkit.engine.files.CsvRows.Row;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.StructTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.jspecify.annotations.Nullable;

/** A CSV or TSV file as columns and rows. A row that may not be data is refused, until an option says what it is. */
final class CsvTable implements TableSource {
    private static final Pattern TOTAL = Pattern.compile("(?i)((grand |sub)?totals?|sum|summe|gesamt|合计|总计|合計)[:：]?");

    private record Field(String name, int index, TextColumn column) {}

    private final Source source;
    private final @Nullable Integer headerRows;
    private final @Nullable Integer footerRows;
    private final boolean ragged;
    private final CsvNulls nulls;
    private final @Nullable HeaderDoubt doubt;
    private final CsvLayout layout;
    private final List<Field> fields = new ArrayList<>();
    private final List<Integer> unnamed = new ArrayList<>();
    private final int width;
    private @Nullable Row firstRow;
    private @Nullable Row lastRow;

    CsvTable(Source source, Format format) throws IOException {
        this.source = source;
        headerRows = source.count("header");
        footerRows = source.count("footer");
        ragged = "true".equals(source.choice("ragged", "true", "false"));
        boolean hasHeader = headerRows == null || headerRows > 0;
        layout = CsvLayout.of(source, format, hasHeader);
        Map<String, TypeInfo> schema = source.schema();
        List<String> names = hasHeader ? namesInHeader() : namesWithoutHeader(List.copyOf(schema.keySet()));
        width = names.size();
        nulls = new CsvNulls(source, width);
        nulls.add(layout.first());
        // A schema must name columns of the header, so it confirms that there is one.
        doubt = headerRows == null && schema.isEmpty() ? new HeaderDoubt(source, layout.first()) : null;
        Conventions conventions = new Conventions(source, layout.delimiter());
        for (String name :
                Schemas.ordered(source, names.stream().filter(n -> !n.isEmpty()).toList(), schema)) {
            if (schema.get(name) != null && !(schema.get(name) instanceof PrimitiveTypeInfo)) {
                throw source.error("Delimited text cannot hold the " + schema.get(name) + " of column " + name
                        + ". Read it as a string, and split that in SQL.");
            }
            fields.add(new Field(name, names.indexOf(name), new TextColumn(name, conventions, (PrimitiveTypeInfo)
                    schema.get(name))));
        }
    }

    private List<String> namesInHeader() {
        Row header = layout.first();
        List<String> names = new ArrayList<>();
        for (String cell : header.cells().subList(0, header.width())) {
            if (headerRows == null && TextColumn.isValue(cell)) {
                throw HeaderDoubt.looksLikeData(source, header, cell);
            }
            String name = Schemas.columnName(cell);
            // Data frames leave their index, the first column, unnamed.
            if (name.isEmpty() && (names.isEmpty() || !cell.isBlank() || headerRows != null)) {
                name = "c" + (names.size() + 1);
            } else if (name.isEmpty()) {
                unnamed.add(names.size());
            }
            if (!name.isEmpty() && names.contains(name)) {
                throw source.error(
                        header.line(),
                        "Two columns are named " + name + ", so the file may have no header row. If it has, rename one,"
                                + " or pass over the header with skip=" + header.line()
                                + " and name the columns in a schema." + source.settle("header=0"));
            }
            names.add(name);
        }
        return names;
    }

    private List<String> namesWithoutHeader(List<String> given) {
        List<String> names = new ArrayList<>(given);
        while (given.isEmpty() && names.size() < layout.first().cells().size()) {
            names.add("c" + (names.size() + 1));
        }
        return names;
    }

    @Override
    public StructTypeInfo scan() throws IOException {
        Relay.<Row>run(relay -> forEachRow(row -> relay.add(row, row.size())), this::take);
        if (lastRow != null) {
            refuseTotals(lastRow);
            survey(lastRow);
        }
        if (firstRow != null) {
            refuseSecondHeader(firstRow);
            survey(firstRow);
        }
        refuseDoubtfulTitle();
        List<Integer> typed = fields.stream()
                .filter(field -> field.column().isTyped())
                .map(Field::index)
                .toList();
        fields.forEach(field -> field.column().showConvention());
        Map<String, TypeInfo> types = new LinkedHashMap<>();
        fields.forEach(field -> types.put(field.name(), field.column().settle()));
        if (doubt != null) {
            doubt.settle(typed, List.copyOf(types.keySet()));
        }
        return Schemas.struct(types);
    }

    /** The first and the last row are held back, to be judged against those between. */
    private void take(Row row) {
        nulls.add(row);
        if (row.width() == 0) {
            return;
        }
        if (firstRow == null) {
            firstRow = row;
            return;
        }
        if (lastRow != null) {
            survey(lastRow);
        }
        lastRow = row;
    }

    @Override
    public void copyTo(TableWriter writer) throws IOException {
        Relay.run(this::convert, writer::add);
    }

    private void convert(Relay<Object> relay) throws IOException {
        forEachRow(row -> {
            List<@Nullable Object> values = new ArrayList<>(fields.size());
            for (Field field : fields) {
                int index = field.index();
                values.add(nulls.isNull(row, index) ? null : field.column().value(row.cell(index), row.line()));
            }
            if (row.width() > 0 || (nulls.quotesMeanText() && values.stream().anyMatch(Objects::nonNull))) {
                relay.add(values, row.size());
            }
        });
    }

    private void forEachRow(Relay.Step<Row> action) throws IOException {
        int header = Objects.requireNonNullElse(headerRows, 1);
        int footer = Objects.requireNonNullElse(footerRows, 0);
        Deque<Row> pending = new ArrayDeque<>();
        try (CsvRows rows = new CsvRows(source, layout.delimiter(), layout.skip())) {
            for (int i = 0; i < header; i++) {
                rows.next();
            }
            // Rows of only "" keep their place, but do not count towards the footer.
            int filled = 0;
            for (Row row = rows.nextFilledOrQuoted(); row != null; row = rows.nextFilledOrQuoted()) {
                pending.add(row);
                filled += row.width() > 0 ? 1 : 0;
                while (!pending.isEmpty()
                        && (filled > footer || pending.element().width() == 0)) {
                    Row next = pending.remove();
                    if (next.width() > 0) {
                        filled--;
                        action.accept(shaped(next));
                    } else if (next.cells().size() >= width) {
                        action.accept(next);
                    }
                }
            }
        }
    }

    private Row shaped(Row row) {
        Row header = layout.first();
        if (headerRows == null && width > 1 && isHeaderAgain(row)) {
            throw source.error(
                    row.line(),
                    "The header appears again, as where files were joined or there is no header row. Delete this line"
                            + " or, if it is data, say whether line " + header.line() + " is too."
                            + source.settle("header=0", "1"));
        }
        for (int index : unnamed) {
            if (!row.cell(index).isBlank()) {
                throw noName(index);
            }
        }
        if (row.width() > width && row.width() <= header.cells().size() && headerRows == null) {
            throw noName(row.width() - 1);
        }
        if (row.width() > width || (row.cells().size() < width && !ragged)) {
            throw source.error(
                    row.line(),
                    "This row has " + row.cells().size() + " fields, but line " + header.line() + " gives " + width
                            + " columns. "
                            + (row.width() > width
                                    ? "A field that holds " + quote(layout.delimiter())
                                            + " needs quotes, and lines above the header need skipping."
                                            + source.settle("skip=" + header.line())
                                    : "It may be cut short, or a note below the table (footer=1), or its last fields may be NULL."
                                            + source.settle("ragged=true")));
        }
        return row;
    }

    /** The second file may have brought its byte order mark along. */
    private boolean isHeaderAgain(Row row) {
        Row header = layout.first();
        return row.cell(1).equals(header.cell(1))
                && row.cell(0).contains(header.cell(0))
                && row.cells()
                        .subList(1, row.cells().size())
                        .equals(header.cells().subList(1, header.cells().size()));
    }

    private RuntimeException noName(int index) {
        long line = layout.first().line();
        return source.error(
                line,
                "Column " + (index + 1) + " has values but no name. This may be a row of group names above the real"
                        + " header, or the file may have no header row; if neither, name the column."
                        + source.settle("skip=" + line, "header=0"));
    }

    private void survey(Row row) {
        for (Field field : fields) {
            String cell = row.cell(field.index());
            if (!nulls.isSpelledAsNull(cell)) {
                field.column().add(cell, row.line());
                if (doubt != null) {
                    doubt.add(field.index(), cell, row.line());
                }
            }
        }
    }

    private void refuseTotals(Row last) {
        List<Field> filled = fields.stream()
                .filter(field -> !last.cell(field.index()).isBlank())
                .toList();
        for (Field field : footerRows == null ? filled : List.<Field>of()) {
            String label = last.cell(field.index());
            if (TOTAL.matcher(label).matches()
                    && filled.stream().anyMatch(other -> TextColumn.isValue(last.cell(other.index())))) {
                throw source.error(
                        last.line(),
                        "The last row is labelled " + quote(label) + ", so it may be a totals row rather than data."
                                + source.settle("footer=1", "0"));
            }
        }
    }

    /** A row of units or of further names has text in every filled cell, even above numbers and dates. */
    private void refuseSecondHeader(Row first) {
        List<Field> typed = fields.stream()
                .filter(field -> field.column().isTyped())
                .filter(field -> !nulls.isSpelledAsNull(first.cell(field.index()))
                        && !TextColumn.isMissing(first.cell(field.index())))
                .toList();
        if (headerRows == null && !typed.isEmpty() && first.cells().stream().allMatch(CsvTable::isLabel)) {
            throw source.error(
                    first.line(),
                    "Column " + typed.get(0).name() + " has the text "
                            + quote(first.cell(typed.get(0).index()))
                            + " only in its first row, which may be a row of units or a second header row."
                            + source.settle("header=2", "1"));
        }
    }

    private static boolean isLabel(String cell) {
        return cell.chars().noneMatch(Character::isDigit) && !cell.matches("(?i)true|false|nan|-?inf(inity)?");
    }

    /** A file of one column whose values hold the delimiter looks like a title above a wider table of text. */
    private void refuseDoubtfulTitle() {
        Row title = layout.title();
        if (title != null
                && title.cells().size() == 1
                && title.line() + 1 == layout.first().line()
                && (firstRow == null || title.cell(0).matches("[a-z0-9_]+"))
                && fields.stream().noneMatch(field -> field.column().isTyped())) {
            throw CsvLayout.titleOrHeader(source, title, layout.first());
        }
    }
}
