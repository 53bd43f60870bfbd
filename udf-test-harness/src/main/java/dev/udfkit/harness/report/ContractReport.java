package dev.udfkit.harness.report;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * What a contract did and found.
 *
 * @param function the class name
 * @param engines the engines that the function is meant for
 * @param findings at most one for each fault, in the catalogue's order, without the waived ones
 * @param signatures every signature that was tried and accepted
 * @param refusedTypes signatures close to an accepted one that the function clearly refuses
 * @param calls how many calls succeeded
 * @param repeatable whether equal calls may be expected to give equal results
 * @param sampleCalls some of the successful calls, the same for the same seed
 * @param lawsNotRun each law that was not checked in full, with the reason
 * @param waived each waived law, with the user's reason
 * @param notes what deserves a look but breaks no law
 */
public record ContractReport(
        String function,
        long seed,
        Set<Engine> engines,
        List<Finding> findings,
        List<AcceptedSignature> signatures,
        List<String> refusedTypes,
        long calls,
        boolean repeatable,
        List<SampleCall> sampleCalls,
        Map<Fault, String> lawsNotRun,
        Map<Fault, String> waived,
        List<String> notes) {
    private static final int SHOWN_LINES = 16;

    /**
     * One accepted signature.
     *
     * @param parameters Hive types, each with {@code const } before it if it was passed as a constant
     * @param called whether a call with these types succeeded
     */
    public record AcceptedSignature(List<String> parameters, String resultType, boolean called) {
        @Override
        public String toString() {
            return "(" + String.join(", ", parameters) + ") -> " + resultType;
        }
    }

    /** Whether the function was ever called successfully. */
    public boolean exercised() {
        return calls > 0;
    }

    /** The findings that matter on one of the chosen engines, warnings included. */
    public List<Finding> failures() {
        return findings.stream()
                .filter(finding -> !Collections.disjoint(finding.engines(), engines))
                .toList();
    }

    public boolean passed() {
        return exercised() && failures().isEmpty();
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(function)
                .append(passed() ? " keeps" : " breaks")
                .append(" its contract (seed ")
                .append(seed)
                .append(", ")
                .append(calls)
                .append(" successful calls)\n");
        findings.forEach(finding -> text.append('\n').append(finding.describe()).append('\n'));
        section(text, "Exercised", signatures.stream().filter(AcceptedSignature::called));
        section(
                text,
                "Accepted, but never called successfully",
                signatures.stream().filter(each -> !each.called()));
        section(text, "Refused", refusedTypes.stream());
        section(text, "Not run", reasons(lawsNotRun));
        section(text, "Waived", reasons(waived));
        section(text, "Notes", notes.stream());
        return text.toString();
    }

    private static Stream<String> reasons(Map<Fault, String> reasons) {
        return new TreeMap<>(reasons)
                .entrySet().stream().map(each -> each.getKey().id() + ": " + each.getValue());
    }

    private static void section(StringBuilder text, String title, Stream<?> lines) {
        List<?> all = lines.toList();
        if (!all.isEmpty()) {
            text.append('\n').append(title).append(":\n");
            all.stream()
                    .limit(SHOWN_LINES)
                    .forEach(line -> text.append("  ").append(line).append('\n'));
            if (all.size() > SHOWN_LINES) {
                text.append("  and ").append(all.size() - SHOWN_LINES).append(" more\n");
            }
        }
    }
}
