package dev.udfkit.verifier.report;

import java.util.List;

/**
 * How far a function was run.
 *
 * @param calls how many calls with generated input succeeded
 * @param examples how many of its examples gave what they document
 * @param signatures those with which a call succeeded
 * @param skipped why it was not run, or empty
 */
public record Exercise(long calls, int examples, List<String> signatures, String skipped) {
    public static Exercise none(String reason) {
        return new Exercise(0, 0, List.of(), reason);
    }

    public String describe() {
        if (!skipped.isEmpty()) {
            return "not run: " + skipped;
        }
        return Words.count(calls, "call") + (examples == 0 ? "" : ", " + Words.count(examples, "example"));
    }
}
