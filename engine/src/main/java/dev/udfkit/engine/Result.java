package dev.udfkit.engine;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The outcome of a statement, with its rows streamed. */
public interface Result extends AutoCloseable {
    /** Empty for a statement that returns no rows, such as {@code INSERT}. */
    List<Column> columns();

    /** The next row, or null after the last. */
    @Nullable
    Row next();

    /** The time by phase so far; complete once the last row has been read. */
    List<Phase> phases();

    /** Reads the remaining rows as the Hive CLI prints them, and closes. */
    default List<String> lines() {
        try (Result result = this) {
            List<String> lines = new ArrayList<>();
            for (Row row = result.next(); row != null; row = result.next()) {
                lines.add(row.text());
            }
            return lines;
        }
    }

    /** Computes and drops the remaining rows, so that a failure among them shows, and closes. */
    default void drain() {
        try (Result result = this) {
            Row row;
            do {
                row = result.next();
            } while (row != null);
        }
    }

    @Override
    void close();
}
