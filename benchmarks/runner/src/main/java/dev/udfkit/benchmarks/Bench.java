package dev.udfkit.benchmarks;

import java.nio.file.Path;

/**
 * What a group runs with.
 *
 * @param size the share of the full input and rounds to use; under 1 for a trial
 * @param folder an empty folder, deleted when the group ends
 */
public record Bench(double size, Path folder) {
    public int scaled(int full) {
        return (int) Math.max(1, Math.round(full * size));
    }
}
