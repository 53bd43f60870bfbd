package dev.udfkit.harness.report;

import static java.util.stream.Collectors.joining;

import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One broken law.
 *
 * @param engines the engines on which it matters
 * @param evidence what was seen, on one line
 * @param input the smallest call that shows it, or null if it was found in the bytecode
 * @param location the line of the function's own code that is to blame, where one is known
 * @param cause what the function threw, if it did
 */
public record Finding(
        Fault fault,
        Severity severity,
        Set<Engine> engines,
        String evidence,
        @Nullable String input,
        @Nullable StackTraceElement location,
        @Nullable Throwable cause) {

    /** The fault id and the law, then the evidence, then the remedy. */
    public String describe() {
        return severity.name().toLowerCase(Locale.ROOT) + " " + fault.id() + ": " + fault.law()
                + (input == null ? "" : "\n  input:   " + input)
                + "\n  seen:    " + evidence
                + (location == null ? "" : "\n  at:      " + location)
                + (engines.size() == Engine.values().length
                        ? ""
                        : "\n  engines: "
                                + engines.stream().sorted().map(Engine::id).collect(joining(", ")))
                + "\n  remedy:  " + fault.remedy();
    }
}
