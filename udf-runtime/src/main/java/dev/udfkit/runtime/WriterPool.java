package dev.udfkit.runtime;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One writer for each position in a collection, since a writer reuses its result. */
final class WriterPool {
    private final SqlType type;
    private final List<Writer<Object>> writers = new ArrayList<>();

    WriterPool(SqlType type) {
        this.type = type;
    }

    @Nullable
    Object write(int position, @Nullable Object value) {
        while (writers.size() <= position) {
            writers.add(type.writer());
        }
        return writers.get(position).writeOrNull(value);
    }
}
