package dev.udfkit.verifier.behaviour;

import dev.udfkit.harness.report.SampleCall;
import dev.udfkit.index.FunctionEntry.Example;
import dev.udfkit.verifier.jar.BaseClass;
import dev.udfkit.verifier.jar.JarFunction;
import java.util.List;
import java.util.Map;

/**
 * One request to a worker, about one function.
 *
 * @param jars the jar, then those that it needs
 * @param engines the ids of the chosen engines
 * @param registrations the class of each SQL name that the examples need
 */
record Task(
        Kind kind,
        String className,
        boolean tableFunction,
        List<String> jars,
        List<String> engines,
        Map<String, String> registrations,
        List<Example> examples,
        Environment environment,
        List<SampleCall> samples) {

    enum Kind {
        /** Answers once the JVM is up, so that no function is charged for the time. */
        START,
        START_ENGINE,
        START_CONTRACTS,
        LOAD,
        CONTRACT,
        EXAMPLES,
        REPLAY,
        /** Asks where the task in hand is stuck. */
        WHERE
    }

    static Task of(Kind kind) {
        return new Task(kind, "", false, List.of(), List.of(), Map.of(), List.of(), Environment.PLAIN, List.of());
    }

    static Task load(JarFunction function, List<String> jars) {
        return new Task(
                Kind.LOAD,
                function.className(),
                function.base() == BaseClass.GENERIC_UDTF,
                jars,
                List.of(),
                Map.of(),
                List.of(),
                Environment.PLAIN,
                List.of());
    }

    Task in(Environment where) {
        return new Task(kind, className, tableFunction, jars, engines, registrations, examples, where, samples);
    }

    Task contract(List<String> ids) {
        return new Task(
                Kind.CONTRACT, className, tableFunction, jars, ids, registrations, examples, environment, samples);
    }

    Task examples(Map<String, String> names, List<Example> calls) {
        return new Task(Kind.EXAMPLES, className, tableFunction, jars, engines, names, calls, environment, samples);
    }

    Task replay(Environment where, List<SampleCall> calls) {
        return new Task(Kind.REPLAY, className, tableFunction, jars, engines, registrations, examples, where, calls);
    }
}
