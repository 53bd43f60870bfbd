package dev.udfkit.verifier.finding;

import dev.udfkit.harness.report.Severity;
import java.util.List;

/** The findings of a comparison with an earlier jar. Each can break a query that works today. */
public final class Changes {
    public static final List<String> IDS = List.of("function-removed", "type-changed", "result-changed");

    private static final String REMEDY =
            "Keep the earlier behaviour and give the new one another name, or suppress this with the reason for the change.";

    private Changes() {}

    public static Finding functionRemoved(String className, String message) {
        return Finding.of(
                Severity.ERROR,
                IDS.get(0),
                className,
                message,
                "Keep the name as an alias and the class through className, or suppress this once nothing uses them.");
    }

    public static Finding typeChanged(String className, String message) {
        return Finding.of(Severity.ERROR, IDS.get(1), className, message, REMEDY);
    }

    public static Finding resultChanged(String className, String message) {
        return Finding.of(Severity.ERROR, IDS.get(2), className, message, REMEDY);
    }
}
