package dev.udfkit.engine;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A result whose rows are text that is already in memory. */
public final class ListResult implements Result {
    private final List<Column> columns;
    private final Iterator<List<@Nullable String>> rows;
    private final List<Phase> phases;

    public ListResult(List<Column> columns, List<List<@Nullable String>> rows, List<Phase> phases) {
        this.columns = columns;
        this.rows = rows.iterator();
        this.phases = phases;
    }

    /** The result of a statement that returns nothing. */
    public static Result empty() {
        return new ListResult(List.of(), List.of(), List.of());
    }

    @Override
    public List<Column> columns() {
        return columns;
    }

    @Override
    public @Nullable Row next() {
        return rows.hasNext() ? new TextRow(rows.next()) : null;
    }

    @Override
    public List<Phase> phases() {
        return phases;
    }

    @Override
    public void close() {}

    /** A row whose values are its text. */
    public record TextRow(List<@Nullable String> cells) implements Row {
        @Override
        public List<@Nullable Object> values() {
            return new ArrayList<>(cells);
        }
    }
}
