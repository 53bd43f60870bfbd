package dev.udfkit.processor.read;

import static java.util.stream.Collectors.joining;

import dev.udfkit.processor.model.Overload;
import dev.udfkit.processor.model.ValueType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The checks that need all the overloads of a function. */
final class OverloadChecks {
    private OverloadChecks() {}

    static void check(String function, List<Overload> overloads, Report report) {
        Map<List<String>, Overload> seen = new HashMap<>();
        for (Overload overload : overloads) {
            Overload earlier = seen.putIfAbsent(shape(overload), overload);
            if (earlier != null) {
                report.error(
                        overload.method(),
                        Problem.AMBIGUOUS_OVERLOAD,
                        overload.signature(function),
                        earlier.signature(function));
            }
            Set<String> bound = overload.arguments().stream()
                    .flatMap(argument -> argument.type().variableNames())
                    .collect(Collectors.toSet());
            overload.result()
                    .variableNames()
                    .filter(variable -> !bound.contains(variable))
                    .forEach(variable ->
                            report.error(overload.method(), Problem.UNBOUND_VARIABLE, variable, "parameter"));
        }
    }

    /** Equal for two overloads that cost the same in every call that suits both. */
    private static List<String> shape(Overload overload) {
        List<String> shape = new ArrayList<>();
        overload.arguments().forEach(argument -> shape.add(shape(argument.argumentType())));
        if (overload.isVarargs()) {
            String repeated = shape.getLast();
            while (!shape.isEmpty() && shape.getLast().equals(repeated)) {
                shape.removeLast();
            }
            shape.add(repeated + "...");
        }
        return shape;
    }

    private static String shape(ValueType type) {
        if (type instanceof ValueType.Variable) {
            return "?";
        } else if (type instanceof ValueType.StructOf struct) {
            return struct.properties().stream()
                    .map(property -> property.sqlName().replace("_", "") + ":" + shape(property.type()))
                    .sorted()
                    .collect(joining(",", "{", "}"));
        }
        return type.isSqlPrimitive()
                ? type.sql()
                : type.children().stream().map(OverloadChecks::shape).collect(joining(",", "<", ">"));
    }
}
