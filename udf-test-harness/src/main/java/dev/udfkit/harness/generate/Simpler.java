package dev.udfkit.harness.generate;

import dev.udfkit.harness.value.Values;
import dev.udfkit.runtime.Struct;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Shrinking: values that are simpler than a given one, and of the same Hive type. */
public final class Simpler {
    private static final LocalDate EPOCH = LocalDate.of(2000, 1, 1);

    private Simpler() {}

    /** Simplest first. Each has a smaller {@link #size}, so shrinking ends. */
    public static Stream<Object> than(@Nullable Object value) {
        long size = size(value);
        return value == null ? Stream.empty() : candidates(value).filter(each -> size(each) < size);
    }

    public static long size(@Nullable Object value) {
        if (value instanceof List || value instanceof Map || value instanceof Struct) {
            return Values.parts(value).stream()
                    .mapToLong(part -> 1 + size(part))
                    .sum();
        }
        if (value instanceof String text) {
            return text.codePoints().mapToLong(letter -> letter == 'a' ? 2 : 3).sum();
        }
        if (value instanceof byte[] bytes) {
            return bytes.length;
        }
        if (value instanceof Number number) {
            double real = number.doubleValue();
            return !Double.isFinite(real)
                    ? 10_000
                    : Math.round(Math.min(Math.abs(real), 100) + 8 * Math.log1p(Math.abs(real)))
                            + (real < 0 ? 1 : 0)
                            + (real == Math.rint(real) ? 0 : 9);
        }
        return value == null || List.of(false, EPOCH, EPOCH.atStartOfDay()).contains(value) ? 0 : 1;
    }

    private static Stream<Object> candidates(Object value) {
        if (value instanceof List<?> list) {
            return Stream.concat(shorter(list), withOneSimpler(list)).map(each -> each);
        }
        if (value instanceof Struct struct) {
            boolean union = struct.names().equals(List.of("tag", "value"));
            return withOneSimpler(struct.values())
                    .filter(values -> !union
                            || Objects.equals(values.get(0), struct.values().get(0)))
                    .map(values -> new Struct(struct.names(), values));
        }
        if (value instanceof Map<?, ?> map) {
            List<?> keys = new ArrayList<>(map.keySet());
            return Stream.concat(
                    shorter(keys)
                            .map(kept -> map(kept, kept.stream().map(map::get).toList())),
                    withOneSimpler(new ArrayList<>(map.values())).map(values -> map(keys, values)));
        }
        if (value instanceof String text) {
            List<String> letters =
                    text.codePoints().mapToObj(Character::toString).toList();
            return Stream.concat(
                    Stream.of("a"),
                    shorter(letters)
                            .map(kept -> String.join("", kept))
                            // A char cannot end in a space.
                            .filter(kept -> text.endsWith(" ") || !kept.endsWith(" ")));
        }
        if (value instanceof byte[] bytes) {
            return Stream.of(0, 1, bytes.length / 2).map(length -> Arrays.copyOf(bytes, length));
        }
        if (value instanceof Number number) {
            return numbers(number);
        }
        return Stream.<Object>of(false, EPOCH, EPOCH.atStartOfDay())
                .filter(each -> each.getClass() == value.getClass());
    }

    private static Stream<Object> numbers(Number number) {
        if (number instanceof BigDecimal decimal) {
            BigDecimal whole = decimal.setScale(0, RoundingMode.DOWN);
            return Stream.of(BigDecimal.ZERO, whole.divideToIntegralValue(BigDecimal.TEN), whole, decimal.abs());
        }
        long whole = number.longValue();
        return LongStream.of(
                        0, 1, 2, whole / 1000, whole / 2, Math.abs(whole / 2) * 2, whole - Long.signum(whole), whole)
                .mapToObj(each -> sameClass(number, each));
    }

    private static Object sameClass(Number model, long value) {
        Map<Class<?>, Object> forms = Map.of(
                Byte.class, (byte) value,
                Short.class, (short) value,
                Integer.class, (int) value,
                Float.class, (float) value,
                Double.class, (double) value);
        return forms.getOrDefault(model.getClass(), value);
    }

    /** The list without all, half or one of its elements. */
    public static <T> Stream<List<T>> shorter(List<T> list) {
        int size = list.size();
        Stream<List<T>> withoutOne = IntStream.range(0, size).mapToObj(i -> {
            List<T> rest = new ArrayList<>(list);
            rest.remove(i);
            return rest;
        });
        return Stream.concat(
                        Stream.of(list.subList(0, 0), list.subList(0, size / 2), list.subList(size / 2, size)),
                        withoutOne)
                .filter(each -> each.size() < size);
    }

    private static Stream<List<?>> withOneSimpler(List<?> list) {
        return IntStream.range(0, list.size())
                .boxed()
                .flatMap(i -> than(list.get(i)).map(simpler -> {
                    List<@Nullable Object> changed = new ArrayList<>(list);
                    changed.set(i, simpler);
                    return changed;
                }));
    }

    private static Map<?, ?> map(List<?> keys, List<?> values) {
        Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
        for (int i = 0; i < keys.size(); i++) {
            map.put(keys.get(i), values.get(i));
        }
        return map;
    }
}
