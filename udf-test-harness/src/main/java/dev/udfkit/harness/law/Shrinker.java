package dev.udfkit.harness.law;

import dev.udfkit.harness.call.Parameter;
import dev.udfkit.harness.call.Sample;
import dev.udfkit.harness.generate.Simpler;
import java.util.Iterator;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reduces a sample for as long as it still shows something. */
public final class Shrinker {
    private static final int MAX_ATTEMPTS = 400;

    private Shrinker() {}

    /** The finding for the smallest sample that has one, starting from a sample and its finding. */
    public static <T> T shrink(Sample start, T found, Function<Sample, Optional<T>> check) {
        T smallest = found;
        Iterator<Sample> candidates = simpler(start).iterator();
        for (int attempt = 0; attempt < MAX_ATTEMPTS && candidates.hasNext(); attempt++) {
            Sample candidate = candidates.next();
            Optional<T> still = check.apply(candidate);
            if (still.isPresent()) {
                smallest = still.get();
                candidates = simpler(candidate).iterator();
            }
        }
        return smallest;
    }

    private static Stream<Sample> simpler(Sample sample) {
        Stream<Sample> fewerRows =
                Simpler.shorter(sample.rows()).filter(rows -> !rows.isEmpty()).map(sample::withRows);
        Stream<Sample> simplerValues = IntStream.range(0, sample.width())
                .boxed()
                .flatMap(position -> {
                    Parameter parameter = sample.parameters().get(position);
                    if (!parameter.varies()) {
                        return simplerThan(parameter.value())
                                .map(value -> sample.with(position, parameter.as(parameter.role(), value)));
                    }
                    return IntStream.range(0, sample.size())
                            .boxed()
                            .flatMap(row -> simplerThan(sample.value(row, position))
                                    .map(value -> sample.withRows(Sample.replace(
                                            sample.rows(),
                                            row,
                                            Sample.<@Nullable Object>replace(
                                                    sample.rows().get(row), position, value)))));
                });
        return Stream.concat(fewerRows, simplerValues);
    }

    /** A sound header with half its data can crash the JVM, in a library that reads memory unchecked. */
    private static Stream<Object> simplerThan(@Nullable Object value) {
        return Simpler.than(value).filter(simpler -> !(simpler instanceof byte[] bytes) || bytes.length <= 1);
    }
}
