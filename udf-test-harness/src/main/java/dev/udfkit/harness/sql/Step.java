package dev.udfkit.harness.sql;

import dev.udfkit.engine.Statement;
import java.util.List;

/**
 * A statement of a test file, and the comments that state its outcome.
 *
 * @param lineEnd the offset at which a first outcome line would go
 */
record Step(Statement statement, List<Marker> markers, int lineEnd) {
    enum Kind {
        ROW,
        ORDERED,
        NO_ROWS,
        ERROR
    }

    /** One comment, with its offsets in the script. */
    record Marker(Kind kind, String text, int start, int end) {}

    List<String> texts(Kind kind) {
        return markers.stream()
                .filter(marker -> marker.kind() == kind)
                .map(Marker::text)
                .toList();
    }

    boolean has(Kind kind) {
        return markers.stream().anyMatch(marker -> marker.kind() == kind);
    }
}
