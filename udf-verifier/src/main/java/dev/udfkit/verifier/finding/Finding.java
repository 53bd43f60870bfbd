package dev.udfkit.verifier.finding;

import dev.udfkit.harness.report.Fault;
import dev.udfkit.harness.report.Severity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * One fault of one class.
 *
 * @param className a binary class name, or the jar entry for a fault that is in no class
 * @param engines the names of the engines that it holds on
 * @param location a source file and line, or empty
 * @param evidence each item may take several lines
 * @param subjects what exactly is at fault, such as each missing class, in words that outlast a rebuild
 */
public record Finding(
        Severity severity,
        String id,
        String className,
        String message,
        List<String> engines,
        String location,
        List<String> evidence,
        String remedy,
        List<String> subjects) {

    private static final Comparator<Finding> ORDER = Comparator.comparing(Finding::severity)
            .thenComparing(Finding::className)
            .thenComparing(Finding::id)
            .thenComparing(Finding::message);

    /** For what is outside the catalogue of faults. */
    public static Finding of(Severity severity, String id, String className, String message, String remedy) {
        return new Finding(severity, id, className, message, List.of(), "", List.of(), remedy, List.of());
    }

    public static Finding of(Severity severity, Fault fault, String className, String message) {
        return of(severity, fault.id(), className, message, fault.remedy());
    }

    public static Finding error(Fault fault, String className, String message) {
        return of(Severity.ERROR, fault, className, message);
    }

    public static Finding warning(Fault fault, String className, String message) {
        return of(Severity.WARNING, fault, className, message);
    }

    /** "error" or "warning". */
    public String label() {
        return severity.name().toLowerCase(Locale.ROOT);
    }

    public Finding withRemedy(String text) {
        return new Finding(severity, id, className, message, engines, location, evidence, text, subjects);
    }

    public boolean is(Fault fault) {
        return id.equals(fault.id());
    }

    public boolean isError() {
        return severity == Severity.ERROR;
    }

    public Finding as(Severity gravity) {
        return new Finding(gravity, id, className, message, engines, location, evidence, remedy, subjects);
    }

    public Finding on(List<String> names) {
        return new Finding(severity, id, className, message, names, location, evidence, remedy, subjects);
    }

    public Finding at(String place) {
        return new Finding(severity, id, className, message, engines, place, evidence, remedy, subjects);
    }

    public Finding withEvidence(List<String> items) {
        return new Finding(severity, id, className, message, engines, location, items, remedy, subjects);
    }

    public Finding about(List<String> items) {
        return new Finding(severity, id, className, message, engines, location, evidence, remedy, items);
    }

    /** Joins findings that differ only in their engines, and puts errors first, then sorts by class and id. */
    public static List<Finding> merge(List<Finding> findings) {
        Map<List<Object>, Finding> merged = new LinkedHashMap<>();
        for (Finding finding : findings) {
            merged.merge(
                    List.of(finding.severity, finding.id, finding.className, finding.message),
                    finding,
                    (first, next) -> first.on(union(first.engines, next.engines))
                            .withEvidence(union(first.evidence, next.evidence))
                            .about(union(first.subjects, next.subjects)));
        }
        List<Finding> sorted = new ArrayList<>(merged.values());
        sorted.sort(ORDER);
        return sorted;
    }

    private static List<String> union(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).distinct().toList();
    }
}
