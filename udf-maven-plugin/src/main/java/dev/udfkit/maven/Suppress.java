package dev.udfkit.maven;

import dev.udfkit.verifier.finding.Suppression;

/** One {@code <suppression>} element. Maven sets the fields. */
public final class Suppress {
    public String id = "";
    public String className = "";
    public String reason = "";

    public Suppress() {}

    Suppression toSuppression() {
        return new Suppression(id, className, reason);
    }
}
