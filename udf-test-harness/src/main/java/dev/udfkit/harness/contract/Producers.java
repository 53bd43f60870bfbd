package dev.udfkit.harness.contract;

import dev.udfkit.harness.call.Host;
import dev.udfkit.harness.call.Outcome;
import dev.udfkit.harness.call.Subject;
import dev.udfkit.harness.law.CodeLaws;
import dev.udfkit.harness.value.Values;
import java.lang.reflect.Method;
import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.io.BytesWritable;

/** No generator guesses the bytes of a sketch or a geometry, but another function of the same package writes them. */
final class Producers {
    private static final int MOST_DECLARED = 24;
    private static final int MOST_GUESSED = 6;
    private static final int VALUES_OF_EACH = 3;
    private static final int MAX_BYTES = 20_000;
    private static final Duration TIME_FOR_EACH = Duration.ofSeconds(5);

    private static final ClassValue<List<byte[]>> RESULTS = new ClassValue<>() {
        @Override
        protected List<byte[]> computeValue(Class<?> producer) {
            return results(producer);
        }
    };

    private Producers() {}

    /** Binary results of the functions beside this one, starting with those whose names are most like its own. */
    static List<byte[]> beside(Class<?> consumer) {
        Set<String> words = words(consumer);
        List<Class<?>> neighbours = FunctionClasses.beside(consumer).stream()
                .sorted(Comparator.comparingLong((Class<?> each) ->
                        -words(each).stream().filter(words::contains).count()))
                .toList();
        Stream<Class<?>> simple = neighbours.stream().filter(Producers::declaresBytesFromOtherTypes);
        // What an aggregate or a GenericUDF returns shows only once it is called, so fewer of them are tried.
        Stream<Class<?>> aggregates = neighbours.stream().filter(each -> isOf(Subject.Kind.AGGREGATE, each));
        Stream<Class<?>> generic =
                neighbours.stream().filter(each -> isOf(Subject.Kind.SCALAR, each) && !Subject.isBridged(each));
        return Stream.of(simple.limit(MOST_DECLARED), aggregates.limit(MOST_GUESSED), generic.limit(MOST_GUESSED))
                .flatMap(producers -> producers)
                .flatMap(producer -> RESULTS.get(producer).stream())
                .toList();
    }

    private static boolean isOf(Subject.Kind kind, Class<?> function) {
        return Subject.kindOf(function).orElseThrow() == kind;
    }

    private static Set<String> words(Class<?> function) {
        return Arrays.stream(function.getSimpleName().split("_|(?<=[a-z])(?=[A-Z])|(?=[A-Z][a-z])", -1))
                .collect(Collectors.toSet());
    }

    private static boolean declaresBytesFromOtherTypes(Class<?> function) {
        try {
            return isOf(Subject.Kind.SCALAR, function)
                    && CodeLaws.reflectedMethods(function).stream().anyMatch(Producers::makesBytes);
        } catch (LinkageError cannotRunHere) {
            return false;
        }
    }

    private static boolean makesBytes(Method method) {
        return isBytes(method.getReturnType())
                && Arrays.stream(method.getParameterTypes()).noneMatch(Producers::isBytes);
    }

    private static boolean isBytes(Class<?> type) {
        return type == byte[].class || type == BytesWritable.class || type == BytesWritable[].class;
    }

    /** What the user has allowed the function under test does not extend to its neighbours. */
    private static List<byte[]> results(Class<?> producer) {
        ContractOptions options = new ContractOptions();
        options.callTimeout = TIME_FOR_EACH;
        options.timeLimit = TIME_FOR_EACH;
        try {
            Subject subject = Subject.of(producer);
            if (ContractRun.unsafe(subject, options).isPresent()) {
                return List.of();
            }
            Host host = new Host(subject);
            return Watchdog.run(List.of(host), options, () -> results(host, options));
        } catch (Watchdog.Hang | LinkageError itsOwnContractWillSay) {
            return List.of();
        }
    }

    private static List<byte[]> results(Host host, ContractOptions options) {
        try {
            return new Exploration(host, options, List::of)
                    .exercises().stream()
                            .flatMap(exercise -> exercise.ordinary().stream()
                                    .limit(2)
                                    .flatMap(sample -> host.run(sample, exercise.baseline()).outcomes().stream()))
                            .map(Outcome::value)
                            .filter(value -> value instanceof byte[] bytes && bytes.length <= MAX_BYTES)
                            .collect(Collectors.toMap(
                                    Values::sql, byte[].class::cast, (first, same) -> first, LinkedHashMap::new))
                            .values()
                            .stream()
                            .limit(VALUES_OF_EACH)
                            .toList();
        } catch (CancellationException | LinkageError slowOrBroken) {
            return List.of();
        }
    }
}
