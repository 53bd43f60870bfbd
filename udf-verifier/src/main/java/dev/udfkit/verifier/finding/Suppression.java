package dev.udfkit.verifier.finding;

import dev.udfkit.harness.report.Fault;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Accepts the findings of one id on one class, for a stated reason. */
public record Suppression(String id, String className, String reason) {
    private static final Pattern TEXT = Pattern.compile("([^:=]*):([^=]*)=(.*)", Pattern.DOTALL);

    public Suppression {
        if (id.isBlank() || className.isBlank() || reason.isBlank()) {
            throw new IllegalArgumentException("a suppression needs an id, a class and a reason, but has '" + id + ":"
                    + className + "=" + reason + "'");
        }
        if (!Changes.IDS.contains(id)) {
            // Refuses an unknown id, and lists the known ones.
            Fault.withId(id);
        }
    }

    /** Takes {@code ID:CLASS=REASON}. */
    public static Suppression parse(String text) {
        Matcher parts = TEXT.matcher(text);
        if (!parts.matches()) {
            throw new IllegalArgumentException("a suppression is written ID:CLASS=REASON, not '" + text + "'");
        }
        return new Suppression(
                parts.group(1).strip(), parts.group(2).strip(), parts.group(3).strip());
    }

    public boolean covers(Finding finding) {
        return id.equals(finding.id()) && className.equals(finding.className());
    }
}
