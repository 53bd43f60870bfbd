package dev.udfkit.compatibility.functions;

import dev.udfkit.annotation.TableFunction;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The three forms of a table function. */
public final class Rows {
    private Rows() {}

    public static final class Day {
        public final int number;
        public final LocalDateTime noon;

        public Day(int number, LocalDateTime noon) {
            this.number = number;
            this.noon = noon;
        }
    }

    @TableFunction("noons")
    public static void noons(LocalDate first, int count, Consumer<Day> out) {
        for (int i = 0; i < count; i++) {
            out.accept(new Day(i, first.plusDays(i).atTime(12, 0)));
        }
    }

    @TableFunction("days_from")
    public static Stream<LocalDate> daysFrom(LocalDate first, int count) {
        return IntStream.range(0, count).mapToObj(first::plusDays);
    }

    @TableFunction("each_of")
    public static <T> Iterable<T> eachOf(List<T> values) {
        return values;
    }
}
