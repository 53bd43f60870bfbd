package dev.udfkit.harness.law;

import static java.util.Objects.requireNonNull;

import dev.udfkit.harness.call.Failures;
import dev.udfkit.harness.call.Outcome;
import dev.udfkit.harness.call.Parameter;
import dev.udfkit.harness.call.Sample;
import dev.udfkit.harness.call.Subject;
import dev.udfkit.harness.call.Trace;
import dev.udfkit.harness.call.UnreadableResult;
import dev.udfkit.harness.report.Fault;
import dev.udfkit.harness.value.HiveTypes;
import dev.udfkit.runtime.Struct;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.serde2.typeinfo.StructTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.jspecify.annotations.Nullable;

/** NULL and empty values, at each position and depth. */
final class NullLaws {
    private static final int ROWS = 3;

    /** One part of a value, and a way to make the whole value with another in its place. */
    private record Spot(@Nullable Object part, Function<@Nullable Object, @Nullable Object> replaced) {}

    private NullLaws() {}

    static Optional<Violation> values(Trial trial, Sample sample) {
        Optional<Violation> one = atEachSpot(
                trial,
                sample,
                (spot, rebuild) -> spot.part == null ? Optional.empty() : failsOnNull(trial, rebuild.apply(null)));
        return one.or(() -> {
            if (sample.size() == 0 || sample.width() < 2) {
                return Optional.empty();
            }
            List<@Nullable Object> nulls = Collections.nCopies(sample.width(), null);
            return failsOnNull(trial, inContext(trial, sample.only(0), sample.withRows(List.of(nulls))));
        });
    }

    private static Optional<Violation> failsOnNull(Trial trial, Sample sample) {
        Throwable failure = trial.run(sample).failure();
        // A failed cast is about a type, which the NULL has merely let the function reach.
        boolean cast = Failures.causedBy(failure, ClassCastException.class) && !(failure instanceof UnreadableResult);
        return failure != null
                        && !cast
                        && (Failures.isCrash(failure)
                                || failure instanceof UnreadableResult
                                || Failures.escapedFromJdk(failure))
                ? Optional.of(trial.failure(sample, failure).as(Fault.NULL_VALUE))
                : Optional.empty();
    }

    /** Emptiness is to blame only if a value of length one works in the same place. */
    static Optional<Violation> empties(Trial trial, Sample sample) {
        return atEachSpot(trial, sample, (spot, rebuild) -> {
            Object empty = prefix(spot.part, 0);
            if (empty == null) {
                return Optional.empty();
            }
            Sample emptied = rebuild.apply(empty);
            Throwable failure = trial.run(emptied).failure();
            return Failures.isCrash(failure)
                            && trial.run(rebuild.apply(prefix(spot.part, 1))).succeeded()
                    ? Optional.of(
                            trial.failure(emptied, requireNonNull(failure)).as(Fault.NULL_VALUE))
                    : Optional.empty();
        });
    }

    static Optional<Violation> literals(Trial trial, Sample sample) {
        if (sample.size() == 0) {
            return Optional.empty();
        }
        Sample row = sample.only(0);
        return Trial.first(
                Trial.upTo(row.width()),
                i -> Trial.first(List.of(row.types().get(i), TypeInfoFactory.voidTypeInfo), type -> {
                    Sample literal = row.with(i, Parameter.constant(type, null));
                    Trace trace = trial.run(literal);
                    Throwable failure = trace.failure();
                    // What a NULL in a column also causes is another law's business.
                    boolean broken = trace.planned()
                            ? Failures.isCrash(failure)
                                    && !Failures.isCrash(trial
                                            .run(row.with(
                                                    i, row.parameters().get(i).as(Parameter.Role.STEADY, null)))
                                            .rows()
                                            .stream()
                                            .map(Outcome::failure)
                                            .filter(Objects::nonNull)
                                            .findFirst()
                                            .orElse(trace.end().failure()))
                            : !Failures.isArgumentError(requireNonNull(failure))
                                    && (Failures.isCrash(failure)
                                            || Failures.escapedFromJdk(failure)
                                            || type.equals(TypeInfoFactory.voidTypeInfo));
                    return broken
                            ? Optional.of(trial.failure(literal, requireNonNull(failure))
                                    .as(Fault.NULL_LITERAL))
                            : Optional.empty();
                }));
    }

    private static Optional<Violation> atEachSpot(
            Trial trial,
            Sample sample,
            BiFunction<Spot, Function<@Nullable Object, Sample>, Optional<Violation>> check) {
        return Trial.first(Trial.upTo(Math.min(ROWS, sample.size())), r -> {
            Sample row = sample.only(r);
            if (!trial.run(row).succeeded()) {
                return Optional.empty();
            }
            return Trial.first(
                    Trial.upTo(row.width()),
                    i -> Trial.first(
                            row.parameters().get(i).isConstant()
                                    ? List.<Spot>of()
                                    : spots(row.types().get(i), row.value(0, i)),
                            spot -> check.apply(spot, part -> {
                                List<@Nullable Object> changed = Sample.<@Nullable Object>replace(
                                        row.rows().get(0), i, spot.replaced.apply(part));
                                return inContext(trial, row, Sample.of(row.parameters(), changed));
                            })));
        });
    }

    /** A group needs a sound row as well, or the law of empty groups would be tested too. */
    private static Sample inContext(Trial trial, Sample sound, Sample changed) {
        return trial.kind() == Subject.Kind.AGGREGATE
                ? changed.followedBy(sound).followedBy(changed)
                : changed;
    }

    /** The value itself, then its first and last element, first map value and every field, all the way down. */
    private static List<Spot> spots(TypeInfo type, @Nullable Object value) {
        List<Spot> spots = new ArrayList<>(List.of(new Spot(value, part -> part)));
        List<TypeInfo> parts = HiveTypes.parts(type);
        if (value instanceof List<?> list && !list.isEmpty()) {
            IntStream.of(0, list.size() - 1)
                    .distinct()
                    .forEach(i -> inside(
                            spots, parts.get(0), list.get(i), part -> Sample.<@Nullable Object>replace(list, i, part)));
        } else if (value instanceof Map<?, ?> map && !map.isEmpty()) {
            Object key = map.keySet().iterator().next();
            inside(spots, parts.get(1), map.get(key), part -> {
                Map<@Nullable Object, @Nullable Object> changed = new LinkedHashMap<>(map);
                changed.put(key, part);
                return changed;
            });
        } else if (value instanceof Struct struct && type instanceof StructTypeInfo) {
            for (int i : Trial.upTo(parts.size())) {
                inside(
                        spots,
                        parts.get(i),
                        struct.values().get(i),
                        part -> new Struct(struct.names(), Sample.<@Nullable Object>replace(struct.values(), i, part)));
            }
        }
        return spots;
    }

    private static void inside(
            List<Spot> spots,
            TypeInfo type,
            @Nullable Object value,
            Function<@Nullable Object, @Nullable Object> rebuild) {
        spots(type, value).forEach(spot -> spots.add(new Spot(spot.part, spot.replaced.andThen(rebuild))));
    }

    /** The start of a text, binary, list or map that is not empty; null for anything else. */
    private static @Nullable Object prefix(@Nullable Object value, int length) {
        if (value instanceof String text && !text.isEmpty()) {
            return text.substring(0, text.offsetByCodePoints(0, length));
        }
        if (value instanceof byte[] bytes && bytes.length > 0) {
            return Arrays.copyOf(bytes, length);
        }
        if (value instanceof Map<?, ?> map && !map.isEmpty()) {
            Map<@Nullable Object, @Nullable Object> start = new LinkedHashMap<>();
            map.entrySet().stream().limit(length).forEach(entry -> start.put(entry.getKey(), entry.getValue()));
            return start;
        }
        return value instanceof List<?> list && !list.isEmpty() ? list.subList(0, length) : null;
    }
}
