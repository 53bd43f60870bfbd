package dev.udfkit.engine.errors;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Finds the name that was probably meant. Each method gives a sentence with a space before it, or nothing. */
final class Suggestions {
    private Suggestions() {}

    static String nearest(String typed, Collection<String> names) {
        return sentence(closest(typed, names, UnaryOperator.identity()));
    }

    /** A class with the right name in another package counts too. */
    static String nearestClass(String typed, Collection<String> names) {
        UnaryOperator<String> simple = name -> name.substring(name.lastIndexOf('.') + 1);
        return sentence(closest(simple.apply(typed), names, simple));
    }

    private static Optional<String> closest(String typed, Collection<String> names, UnaryOperator<String> key) {
        LevenshteinDistance within =
                new LevenshteinDistance(Math.max(0, Math.min(typed.length() - 1, Math.max(2, typed.length() / 3))));
        String wanted = typed.toLowerCase(Locale.ROOT);
        ToIntFunction<String> distance =
                name -> within.apply(wanted, key.apply(name).toLowerCase(Locale.ROOT));
        return names.stream()
                .filter(name -> distance.applyAsInt(name) >= 0)
                .min(Comparator.comparingInt((String name) -> sameLetters(wanted, key.apply(name)) ? 0 : 1)
                        .thenComparingInt(distance)
                        .thenComparing(Comparator.naturalOrder()));
    }

    /** Swapped letters are the commonest slip, and the distance counts them double. */
    private static boolean sameLetters(String left, String right) {
        return Arrays.equals(
                left.chars().sorted().toArray(),
                right.toLowerCase(Locale.ROOT).chars().sorted().toArray());
    }

    private static String sentence(Optional<String> name) {
        return name.map(found -> " Did you mean " + found + "?").orElse("");
    }
}
