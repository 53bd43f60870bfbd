package dev.udfkit.engine.jdbc;

import dev.udfkit.engine.Row;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A row that stays valid after the next one is read. */
record KeptRow(List<@Nullable Object> values, List<@Nullable String> cells) implements Row {
    static Row copyOf(Row row) {
        return new KeptRow(row.values(), row.cells());
    }

    static Row of(@Nullable Object... values) {
        List<@Nullable String> cells = new ArrayList<>();
        for (Object value : values) {
            cells.add(value == null ? null : value.toString());
        }
        return new KeptRow(Arrays.asList(values), cells);
    }
}
