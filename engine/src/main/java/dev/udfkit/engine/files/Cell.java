package dev.udfkit.engine.files;

import org.jspecify.annotations.Nullable;

/** A value that a message can point at. */
record Cell(String text, long line) {
    /** Keeps the earliest example of something. */
    static Cell first(@Nullable Cell known, String text, long line) {
        return known != null && known.line <= line ? known : new Cell(text, line);
    }
}
