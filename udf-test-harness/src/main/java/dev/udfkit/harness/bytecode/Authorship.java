package dev.udfkit.harness.bytecode;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Pattern;

/** Tells a function's own classes from the engine's and from libraries, by their packages. */
public final class Authorship {
    private static final String HADOOP = "org/apache/hadoop/";
    private static final Pattern HIVE_FRAMEWORK = Pattern.compile(
            ".*/(GenericUDF|GenericUDFUtils|GenericUDTF|GenericUDAFEvaluator|AbstractGenericUDAFResolver)(\\$.*)?|.*/ptf/.*");
    private static final Pattern SHARED_PREFIX = Pattern.compile("org/apache/|(io|com)/github/");

    private final String function;
    private final String prefix;

    /** Takes the internal name of the function's class. */
    public Authorship(String function) {
        this.function = function;
        List<String> parts = List.of(function.split("/", -1));
        int length =
                SHARED_PREFIX.matcher(function).lookingAt() ? 3 : parts.get(0).length() <= 3 ? 2 : 1;
        this.prefix = parts.stream()
                .limit(Math.min(length, parts.size() - 1))
                .map(part -> part + "/")
                .collect(joining());
    }

    public boolean isOwn(String name) {
        if (name.startsWith(HADOOP)) {
            return function.startsWith(HADOOP)
                    && (name.contains("/udf/") || name.startsWith(function.substring(0, function.lastIndexOf('/') + 1)))
                    && !HIVE_FRAMEWORK.matcher(name).matches();
        }
        return prefix.isEmpty() ? !name.contains("/") : name.startsWith(prefix);
    }
}
