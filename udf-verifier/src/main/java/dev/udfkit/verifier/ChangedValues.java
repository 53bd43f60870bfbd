package dev.udfkit.verifier;

import dev.udfkit.harness.report.ContractReport.AcceptedSignature;
import dev.udfkit.harness.report.Fault;
import dev.udfkit.index.FunctionEntry.Parameter;
import dev.udfkit.verifier.engine.EngineSpec;
import dev.udfkit.verifier.engine.EngineSpec.Capability;
import dev.udfkit.verifier.finding.Finding;
import dev.udfkit.verifier.jar.JarFunction;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Warns of argument types whose values an engine changes before the call. */
final class ChangedValues {
    private static final Pattern DECIMAL = Pattern.compile("\\bdecimal\\b(?!:)");
    private static final Pattern TIMESTAMP = Pattern.compile("\\btimestamp\\b(?!:)");

    private ChangedValues() {}

    /** @param called the signatures that its contract found, which stand in where there is no index */
    static List<Finding> check(JarFunction function, List<AcceptedSignature> called, EngineSpec engine) {
        List<Finding> findings = new ArrayList<>();
        if (engine.has(Capability.WIDENS_DECIMALS) && takes(DECIMAL, function, called)) {
            findings.add(Finding.warning(
                            Fault.DECIMAL_PRECISION,
                            function.className(),
                            "takes a decimal, which the engine passes as decimal(38,18): rounded to 18 places, and NULL"
                                    + " past 20 integer digits")
                    .withRemedy("Keep such values within decimal(38,18), or pass them as strings."));
        }
        if (engine.has(Capability.SHIFTS_TIMESTAMPS) && takes(TIMESTAMP, function, called)) {
            findings.add(Finding.warning(
                            Fault.DEFAULT_ZONE_LOCALE,
                            function.className(),
                            "takes a timestamp, which the engine shifts when the session's zone is not the JVM's")
                    .withRemedy("Give the session and every JVM the same time zone."));
        }
        return findings;
    }

    private static boolean takes(Pattern type, JarFunction function, List<AcceptedSignature> called) {
        List<String> declared = function.entries().stream()
                .flatMap(entry -> entry.signatures().stream())
                .flatMap(signature -> signature.parameters().stream())
                .map(Parameter::type)
                .toList();
        return declared.isEmpty()
                ? !called.isEmpty()
                        && called.stream()
                                .allMatch(signature ->
                                        signature.parameters().stream().anyMatch(type.asPredicate()))
                : declared.stream().anyMatch(type.asPredicate());
    }
}
