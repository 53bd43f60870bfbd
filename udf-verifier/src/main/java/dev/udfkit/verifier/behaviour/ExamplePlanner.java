package dev.udfkit.verifier.behaviour;

import dev.udfkit.index.FunctionEntry.Example;
import dev.udfkit.verifier.jar.JarFunction;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Decides which functions an example needs, so that each task stands alone, even in a worker that has just restarted. */
public final class ExamplePlanner {
    private static final Pattern CALL = Pattern.compile("(\\w++)`?\\s*+\\(");

    private final Map<String, Subject> runnable = new HashMap<>();
    private final Set<String> withheld = new HashSet<>();

    public ExamplePlanner(List<JarFunction> functions, List<Subject> subjects) {
        subjects.forEach(subject -> subject.function().names().forEach(name -> runnable.putIfAbsent(name, subject)));
        functions.forEach(function -> withheld.addAll(function.names()));
        withheld.removeAll(runnable.keySet());
    }

    /** Leaves out an example that calls a function of the jar which must not or cannot be run. */
    Task task(Subject subject, List<Example> examples) {
        JarFunction function = subject.function();
        Map<String, String> registrations = new TreeMap<>();
        Set<Path> jars = new LinkedHashSet<>(subject.jars());
        if (function.entries().isEmpty()) {
            // Its own name may be one that Hive could not take, and no example calls it.
            registrations.put("udfkit_" + function.className().replaceAll("\\W", "_"), function.className());
        }
        function.entries()
                .forEach(entry -> entry.names().forEach(name -> registrations.put(name, function.className())));
        List<Example> kept = new ArrayList<>();
        for (Example example : examples) {
            List<String> called = CALL.matcher(example.call().toLowerCase(Locale.ROOT))
                    .results()
                    .map(match -> match.group(1))
                    .toList();
            if (called.stream().noneMatch(withheld::contains)) {
                kept.add(example);
                for (String name : called) {
                    Subject other = runnable.get(name);
                    if (other != null) {
                        registrations.putIfAbsent(name, other.function().className());
                        jars.addAll(other.jars());
                    }
                }
            }
        }
        return new Subject(function, List.copyOf(jars), false).task().examples(registrations, kept);
    }
}
