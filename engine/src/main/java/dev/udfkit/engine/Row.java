package dev.udfkit.engine;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A row of a result, valid until the next one is read. What its methods return may be kept. */
public interface Row {
    /** The plain Java value of each column. */
    List<@Nullable Object> values();

    /** Each column as the Hive CLI prints it, or null for NULL. */
    List<@Nullable String> cells();

    /** The whole row as the Hive CLI prints it. */
    default String text() {
        return String.join(
                "\t", cells().stream().map(cell -> cell == null ? "NULL" : cell).toList());
    }
}
