package dev.udfkit.harness.law;

import static java.util.Objects.requireNonNull;

import dev.udfkit.harness.bytecode.Suspect;
import dev.udfkit.harness.call.Failures;
import dev.udfkit.harness.call.Sample;
import dev.udfkit.harness.report.Engine;
import dev.udfkit.harness.report.Fault;
import dev.udfkit.harness.report.Severity;
import java.util.EnumSet;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Evidence of a fault.
 *
 * @param severity how it counts on the engines that it concerns
 */
public record Violation(
        Fault fault,
        String evidence,
        @Nullable Sample input,
        @Nullable Throwable cause,
        @Nullable StackTraceElement location,
        Severity severity,
        Set<Engine> engines) {

    private static final Pattern OLD_TIME_CLASS =
            Pattern.compile("java[./]sql[./](Date|Timestamp)\\b|serde2[./]io[./](Date|Timestamp)Writable\\b");

    public static Violation of(Fault fault, String evidence, @Nullable Sample input, @Nullable Throwable cause) {
        boolean oldTimeClass = (Failures.causedBy(cause, ClassCastException.class)
                        || Failures.causedBy(cause, NoSuchMethodError.class))
                && OLD_TIME_CLASS
                        .matcher(String.valueOf(
                                Failures.root(requireNonNull(cause)).getMessage()))
                        .find();
        return new Violation(
                oldTimeClass ? Fault.DATETIME_CLASS_CHANGE : fault,
                evidence,
                input,
                cause,
                null,
                Severity.ERROR,
                EnumSet.allOf(Engine.class));
    }

    static Violation of(Fault fault, Suspect suspect) {
        return of(fault, suspect.reason(), null, null).at(suspect.location());
    }

    public Violation at(StackTraceElement line) {
        return new Violation(fault, evidence, input, cause, line, severity, engines);
    }

    public Violation blaming(Fault other) {
        return new Violation(other, evidence, input, cause, location, severity, engines);
    }

    /** Whether the other is the same fault, as grave and on the same engines. */
    public boolean countsAs(Violation other) {
        return fault == other.fault && severity == other.severity && engines.equals(other.engines);
    }

    Violation asWarning() {
        return new Violation(fault, evidence, input, cause, location, Severity.WARNING, engines);
    }

    /** Limits it to the engines whose names start with one of the prefixes. */
    Violation onlyOn(String... prefixes) {
        return new Violation(fault, evidence, input, cause, location, severity, Engine.matching(prefixes));
    }
}
