package dev.udfkit.verifier;

import dev.udfkit.index.FunctionEntry.Parameter;
import dev.udfkit.index.FunctionEntry.Signature;
import dev.udfkit.verifier.finding.Changes;
import dev.udfkit.verifier.finding.Finding;
import dev.udfkit.verifier.jar.JarFunction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Pairs the functions of an earlier jar with those of the present one, and compares what they declare. */
final class Succession {
    private final Map<String, JarFunction> byClass = new HashMap<>();
    private final Map<String, JarFunction> byName = new HashMap<>();

    Succession(List<JarFunction> present) {
        for (JarFunction function : present) {
            byClass.put(function.className(), function);
            function.names().forEach(name -> byName.put(name, function));
        }
    }

    @Nullable
    JarFunction successorOf(JarFunction old) {
        return byClass.containsKey(old.className())
                ? byClass.get(old.className())
                : old.names().stream()
                        .map(byName::get)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(null);
    }

    List<Finding> compare(JarFunction old) {
        JarFunction now = successorOf(old);
        if (now == null) {
            String names = old.names().isEmpty() ? "it" : String.join(", ", old.names());
            return List.of(Changes.functionRemoved(
                    old.className(), "the earlier jar has " + names + ", and this one does not"));
        }
        List<Finding> findings = new ArrayList<>();
        if (!now.className().equals(old.className())) {
            findings.add(Changes.functionRemoved(
                    old.className(),
                    "its class is now " + now.className() + ", and a permanent function stores the old name"));
        }
        old.names().stream()
                .filter(name -> !byName.containsKey(name))
                .forEach(name -> findings.add(Changes.functionRemoved(old.className(), "it is no longer named " + name)
                        .about(List.of(name))));
        Map<String, String> results = resultTypes(now);
        resultTypes(old).forEach((parameters, before) -> {
            String after = results.get(parameters);
            if (!results.isEmpty() && !before.equals(after)) {
                String change = after == null ? " is gone" : " returned " + before + ", and now returns " + after;
                findings.add(Changes.typeChanged(now.className(), "the signature " + parameters + change)
                        .at(now.location())
                        .about(List.of(parameters)));
            }
        });
        return List.copyOf(findings);
    }

    private static Map<String, String> resultTypes(JarFunction function) {
        return function.entries().stream()
                .flatMap(entry -> entry.signatures().stream())
                .collect(Collectors.toMap(Succession::parameters, Signature::returnType, (first, second) -> first));
    }

    private static String parameters(Signature signature) {
        return signature.parameters().stream().map(Succession::type).collect(Collectors.joining(", ", "(", ")"));
    }

    private static String type(Parameter parameter) {
        return parameter.type() + (parameter.varargs() ? "..." : "");
    }
}
