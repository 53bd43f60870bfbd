package dev.udfkit.harness.sql;

import dev.udfkit.engine.DisplayWidth;
import dev.udfkit.harness.value.Values;
import java.math.BigDecimal;
import java.time.temporal.Temporal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lays out typed rows for a failure, with text in quotes so that NULL and 'NULL' look different. */
public final class RowTable {
    private final List<List<String>> lines = new ArrayList<>();

    public RowTable(List<String> columnNames) {
        line("", columnNames);
    }

    /** Adds the first of the rows, each behind the label. */
    public RowTable add(String label, List<? extends List<?>> rows) {
        rows.stream()
                .limit(RowDiff.SHOWN)
                .forEach(row -> line(label, row.stream().map(RowTable::show).toList()));
        if (rows.size() > RowDiff.SHOWN) {
            line("and " + (rows.size() - RowDiff.SHOWN) + " more", List.of());
        }
        return this;
    }

    private void line(String label, List<String> cells) {
        List<String> line = new ArrayList<>(cells);
        line.add(0, label);
        lines.add(line);
    }

    private static String show(@Nullable Object value) {
        if (value instanceof BigDecimal decimal) {
            return decimal.toPlainString();
        }
        return value instanceof Number || value instanceof Boolean || value instanceof Temporal
                ? value.toString()
                : Values.show(value);
    }

    @Override
    public String toString() {
        int[] widths = new int[lines.stream().mapToInt(List::size).max().orElse(0)];
        for (List<String> line : lines) {
            for (int i = 0; i < line.size(); i++) {
                widths[i] = Math.max(widths[i], DisplayWidth.of(line.get(i)));
            }
        }
        StringBuilder text = new StringBuilder();
        for (List<String> line : lines) {
            text.append("\n ");
            for (int i = 0; i < line.size(); i++) {
                String padding = " ".repeat(widths[i] - DisplayWidth.of(line.get(i)));
                text.append(' ').append(line.get(i)).append(padding).append(" |");
            }
        }
        return text.toString();
    }
}
