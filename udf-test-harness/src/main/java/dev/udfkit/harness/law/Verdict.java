package dev.udfkit.harness.law;

import static dev.udfkit.harness.report.Fault.ASSUMED_REPRESENTATION;
import static dev.udfkit.harness.report.Fault.BACKING_ARRAY_PADDING;
import static dev.udfkit.harness.report.Fault.CONSTANT_ASSUMED;
import static dev.udfkit.harness.report.Fault.CONTEXT_UNAVAILABLE;
import static dev.udfkit.harness.report.Fault.DATETIME_CLASS_CHANGE;
import static dev.udfkit.harness.report.Fault.EMPTY_GROUP;
import static dev.udfkit.harness.report.Fault.GROUP_STATE_LEAK;
import static dev.udfkit.harness.report.Fault.INPUT_MUTATED;
import static dev.udfkit.harness.report.Fault.INPUT_RETAINED;
import static dev.udfkit.harness.report.Fault.MERGE_ORDER;
import static dev.udfkit.harness.report.Fault.MODE_CONFUSION;
import static dev.udfkit.harness.report.Fault.MODE_SPECIFIC_BUFFER;
import static dev.udfkit.harness.report.Fault.NARROW_TYPES;
import static dev.udfkit.harness.report.Fault.NULL_LITERAL;
import static dev.udfkit.harness.report.Fault.NULL_VALUE;
import static dev.udfkit.harness.report.Fault.PARAMETER_LOST_IN_MERGE;
import static dev.udfkit.harness.report.Fault.PARTIAL_NOT_PLAIN_DATA;
import static dev.udfkit.harness.report.Fault.RAW_OBJECT_EQUALITY;
import static dev.udfkit.harness.report.Fault.REINITIALIZED_INSTANCE;
import static dev.udfkit.harness.report.Fault.RETURN_INSPECTOR_MISMATCH;
import static dev.udfkit.harness.report.Fault.STATE_LOST_ON_COPY;
import static dev.udfkit.harness.report.Fault.STATIC_STATE;
import static dev.udfkit.harness.report.Fault.TERMINATE_DESTROYS_STATE;
import static dev.udfkit.harness.report.Fault.UDTF_CLOSE_OUTPUT;
import static dev.udfkit.harness.report.Fault.UDTF_ROW_SHAPE;
import static dev.udfkit.harness.report.Fault.UDTF_STALE_ROW;
import static dev.udfkit.harness.report.Fault.UNCHECKED_ARGUMENTS;
import static dev.udfkit.harness.report.Fault.UNDECLARED_NONDETERMINISM;

import dev.udfkit.harness.call.Failures;
import dev.udfkit.harness.call.Subject;
import dev.udfkit.harness.report.Engine;
import dev.udfkit.harness.report.Fault;
import dev.udfkit.harness.report.Finding;
import dev.udfkit.harness.report.Severity;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Collects violations, keeps the first of each fault, and drops those that another one explains. */
public final class Verdict {
    /** What each fault also causes. A consequence that has a cause of its own shows once the first is repaired. */
    private static final Map<Fault, Set<Fault>> CONSEQUENCES = Map.ofEntries(
            causes(
                    BACKING_ARRAY_PADDING,
                    ASSUMED_REPRESENTATION,
                    RAW_OBJECT_EQUALITY,
                    INPUT_RETAINED,
                    CONSTANT_ASSUMED,
                    NARROW_TYPES,
                    UDTF_STALE_ROW,
                    UNDECLARED_NONDETERMINISM,
                    REINITIALIZED_INSTANCE,
                    PARTIAL_NOT_PLAIN_DATA,
                    MERGE_ORDER,
                    MODE_CONFUSION,
                    GROUP_STATE_LEAK,
                    STATE_LOST_ON_COPY),
            causes(
                    INPUT_RETAINED,
                    ASSUMED_REPRESENTATION,
                    RAW_OBJECT_EQUALITY,
                    RETURN_INSPECTOR_MISMATCH,
                    PARTIAL_NOT_PLAIN_DATA,
                    CONSTANT_ASSUMED,
                    INPUT_MUTATED,
                    NARROW_TYPES,
                    MODE_CONFUSION,
                    MERGE_ORDER,
                    GROUP_STATE_LEAK),
            causes(INPUT_MUTATED, ASSUMED_REPRESENTATION, CONSTANT_ASSUMED, RETURN_INSPECTOR_MISMATCH),
            causes(RAW_OBJECT_EQUALITY, ASSUMED_REPRESENTATION, NARROW_TYPES, CONSTANT_ASSUMED),
            causes(ASSUMED_REPRESENTATION, CONSTANT_ASSUMED, NARROW_TYPES, REINITIALIZED_INSTANCE, NULL_LITERAL),
            causes(RETURN_INSPECTOR_MISMATCH, NARROW_TYPES),
            causes(UDTF_ROW_SHAPE, NARROW_TYPES),
            causes(UNCHECKED_ARGUMENTS, NULL_LITERAL, NARROW_TYPES),
            causes(NARROW_TYPES, NULL_LITERAL),
            causes(CONSTANT_ASSUMED, REINITIALIZED_INSTANCE, STATE_LOST_ON_COPY, NULL_LITERAL),
            causes(DATETIME_CLASS_CHANGE, NULL_VALUE, NULL_LITERAL, ASSUMED_REPRESENTATION, NARROW_TYPES),
            causes(
                    STATIC_STATE,
                    UDTF_STALE_ROW,
                    GROUP_STATE_LEAK,
                    MERGE_ORDER,
                    MODE_CONFUSION,
                    EMPTY_GROUP,
                    CONSTANT_ASSUMED,
                    REINITIALIZED_INSTANCE,
                    TERMINATE_DESTROYS_STATE,
                    PARAMETER_LOST_IN_MERGE),
            causes(UNDECLARED_NONDETERMINISM, REINITIALIZED_INSTANCE, STATE_LOST_ON_COPY),
            causes(UDTF_STALE_ROW, INPUT_RETAINED, REINITIALIZED_INSTANCE, STATE_LOST_ON_COPY),
            causes(UDTF_CLOSE_OUTPUT, UDTF_STALE_ROW, REINITIALIZED_INSTANCE, CONSTANT_ASSUMED),
            causes(CONTEXT_UNAVAILABLE, STATE_LOST_ON_COPY),
            causes(MODE_CONFUSION, MERGE_ORDER, EMPTY_GROUP, MODE_SPECIFIC_BUFFER, GROUP_STATE_LEAK),
            causes(PARAMETER_LOST_IN_MERGE, MERGE_ORDER, MODE_CONFUSION, EMPTY_GROUP, MODE_SPECIFIC_BUFFER),
            causes(PARTIAL_NOT_PLAIN_DATA, MERGE_ORDER, MODE_CONFUSION, EMPTY_GROUP, MODE_SPECIFIC_BUFFER),
            causes(GROUP_STATE_LEAK, MODE_SPECIFIC_BUFFER, REINITIALIZED_INSTANCE));

    private final Map<Fault, Violation> violations = new EnumMap<>(Fault.class);

    private static Map.Entry<Fault, Set<Fault>> causes(Fault cause, Fault... consequences) {
        return Map.entry(cause, Set.of(consequences));
    }

    /** Whether this would add nothing to what is known. An error says more than a warning or a limited finding. */
    public synchronized boolean knows(Violation violation) {
        Violation known = violations.get(violation.fault());
        return known != null
                && known.severity().compareTo(violation.severity()) <= 0
                && known.engines().size() >= violation.engines().size();
    }

    public synchronized boolean has(Fault fault) {
        return violations.containsKey(fault);
    }

    public synchronized void add(Violation violation) {
        if (!knows(violation)) {
            violations.put(violation.fault(), violation);
        }
    }

    /** The root causes. On engines that were not chosen, an error is a warning. */
    public synchronized List<Finding> findings(Subject subject, Set<Engine> chosen, Set<Fault> waived) {
        return violations.values().stream()
                .filter(violation -> !waived.contains(violation.fault()) && !isExplained(violation))
                .map(violation -> new Finding(
                        violation.fault(),
                        isHarmless(violation, subject, chosen) ? Severity.WARNING : violation.severity(),
                        violation.engines(),
                        violation.evidence(),
                        violation.input() == null ? null : violation.input().toString(),
                        violation.location() == null && violation.cause() != null
                                ? subject.code()
                                        .blame(Failures.root(violation.cause()))
                                        .orElse(null)
                                : violation.location(),
                        violation.cause()))
                .toList();
    }

    /** No engine folds a table function, so one that draws at random still runs for every row. */
    private static boolean isHarmless(Violation violation, Subject subject, Set<Engine> chosen) {
        return Collections.disjoint(violation.engines(), chosen)
                || (violation.fault() == UNDECLARED_NONDETERMINISM && subject.kind() == Subject.Kind.TABLE);
    }

    private boolean isExplained(Violation violation) {
        Fault fault = violation.fault();
        // A merge that is wrong for any split is wrong for an empty one too.
        if (fault == EMPTY_GROUP && violation.cause() == null && violations.containsKey(MERGE_ORDER)) {
            return true;
        }
        return violations.values().stream()
                // A warning hides no error, except that rows held back for close differ from run to run.
                .filter(cause ->
                        cause.severity().compareTo(violation.severity()) <= 0 || cause.fault() == UDTF_CLOSE_OUTPUT)
                .anyMatch(cause ->
                        CONSEQUENCES.getOrDefault(cause.fault(), Set.of()).contains(fault));
    }
}
