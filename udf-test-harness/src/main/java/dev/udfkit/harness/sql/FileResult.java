package dev.udfkit.harness.sql;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/**
 * How one SQL test file fared.
 *
 * @param failures each a whole report for a person, with the place and the differing rows
 * @param updated whether the file was rewritten
 */
public record FileResult(Path file, List<String> failures, boolean updated, Duration time) {
    public boolean passed() {
        return failures.isEmpty();
    }
}
