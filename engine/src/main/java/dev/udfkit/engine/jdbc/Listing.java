package dev.udfkit.engine.jdbc;

import dev.udfkit.engine.Column;
import dev.udfkit.engine.Phase;
import dev.udfkit.engine.Result;
import dev.udfkit.engine.Row;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** A result of typed rows that is built in memory. */
final class Listing implements Result {
    private final List<Column> columns;
    private final Queue<Row> rows = new ArrayDeque<>();

    /** The header is names between spaces, each with {@code :type} unless it is a string. */
    Listing(String header) {
        columns = Arrays.stream(header.split(" "))
                .map(column -> column.split(":"))
                .map(parts -> new Column(parts[0], parts.length > 1 ? parts[1] : "string"))
                .toList();
    }

    /** Columns past the last value are NULL. */
    Listing add(@Nullable Object... values) {
        rows.add(KeptRow.of(Arrays.copyOf(values, columns.size())));
        return this;
    }

    @Override
    public List<Column> columns() {
        return columns;
    }

    @Override
    public @Nullable Row next() {
        return rows.poll();
    }

    @Override
    public List<Phase> phases() {
        return List.of();
    }

    @Override
    public void close() {
        rows.clear();
    }
}
