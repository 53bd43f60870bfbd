package dev.udfkit.harness.law;

import dev.udfkit.harness.value.Comparison;
import dev.udfkit.harness.value.Values;
import dev.udfkit.runtime.Struct;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A ranking that is cut to a length may keep any of the entries that tie for its last place. */
final class Ties {
    private Ties() {}

    /** Whether both are lists of structs, or maps, that differ only in entries with the lowest score. */
    static boolean differOnlyInLastPlace(@Nullable Object a, @Nullable Object b, Comparison comparison) {
        List<List<?>> left = entries(a);
        List<List<?>> right = entries(b);
        if (left.isEmpty() || left.size() != right.size() || left.get(0).size() < 2) {
            return false;
        }
        List<List<?>> all = Stream.concat(left.stream(), right.stream()).toList();
        List<List<?>> unshared = Stream.concat(missing(left, right, comparison), missing(right, left, comparison))
                .toList();
        // The score is the entry's only number; among several, one that happens to be equal would excuse the rest.
        List<Integer> numbers = Trial.upTo(left.get(0).size()).stream()
                .filter(field -> all.stream().allMatch(entry -> entry.get(field) instanceof Number))
                .toList();
        if (unshared.isEmpty() || numbers.size() != 1) {
            return false;
        }
        int score = numbers.get(0);
        Object lowest = all.stream()
                .map(entry -> (Number) entry.get(score))
                .min(Comparator.comparingDouble(Number::doubleValue))
                .orElseThrow();
        return missing(left, right, comparison).count() * 2 == unshared.size()
                && unshared.stream().allMatch(entry -> comparison.same(entry.get(score), lowest));
    }

    private static Stream<List<?>> missing(List<List<?>> entries, List<List<?>> from, Comparison comparison) {
        return entries.stream().filter(entry -> from.stream().noneMatch(other -> comparison.same(entry, other)));
    }

    private static List<List<?>> entries(@Nullable Object ranking) {
        if (ranking instanceof Map<?, ?> map) {
            return map.entrySet().stream()
                    .<List<?>>map(entry -> Arrays.asList(entry.getKey(), entry.getValue()))
                    .toList();
        }
        return ranking instanceof List<?> list && list.stream().allMatch(Struct.class::isInstance)
                ? list.stream().<List<?>>map(Values::parts).toList()
                : List.of();
    }
}
