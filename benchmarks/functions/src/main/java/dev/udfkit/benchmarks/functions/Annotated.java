package dev.udfkit.benchmarks.functions;

import dev.udfkit.annotation.AggregateFunction;
import dev.udfkit.annotation.Combine;
import dev.udfkit.annotation.Input;
import dev.udfkit.annotation.Output;
import dev.udfkit.annotation.ScalarFunction;
import dev.udfkit.annotation.TableFunction;
import dev.udfkit.annotation.Utf8;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What an author would write. {@link HandWritten} has the same logic in Hive's own API. */
public final class Annotated {
    private Annotated() {}

    @ScalarFunction("weighted")
    public static long weighted(long a, long b) {
        return a * 3 + b;
    }

    @ScalarFunction("year_of")
    public static int yearOf(LocalDate day) {
        return day.getYear();
    }

    @ScalarFunction("domain_of")
    public static String domainOf(String address) {
        return address.substring(address.indexOf('@') + 1);
    }

    @ScalarFunction("utf8_domain_of")
    public static Utf8 domainOf(Utf8 address) {
        return address.slice(address.indexOf('@') + 1);
    }

    @ScalarFunction("array_total")
    public static long arrayTotal(long[] numbers) {
        long total = 0;
        for (long number : numbers) {
            total += number;
        }
        return total;
    }

    @ScalarFunction("list_total")
    public static long listTotal(List<Long> numbers) {
        long total = 0;
        for (long number : numbers) {
            total += number;
        }
        return total;
    }

    @ScalarFunction("total_length")
    public static long totalLength(List<String> words) {
        long total = 0;
        for (String word : words) {
            total += word.length();
        }
        return total;
    }

    @ScalarFunction("map_total")
    public static long mapTotal(Map<String, Long> counts) {
        long total = 0;
        for (long count : counts.values()) {
            total += count;
        }
        return total;
    }

    @ScalarFunction("count_of")
    public static @Nullable Long countOf(Map<String, Long> counts, String key) {
        return counts.get(key);
    }

    public record Size(long width, long height) {}

    @ScalarFunction("area")
    public static long area(Size size) {
        return size.width() * size.height();
    }

    @TableFunction("count_to")
    public static void countTo(long limit, Consumer<Size> out) {
        for (long i = 0; i < limit; i++) {
            out.accept(new Size(i, limit));
        }
    }

    @AggregateFunction("average")
    public static final class Average {
        long count;
        double sum;

        @Input
        public void add(double value) {
            count++;
            sum += value;
        }

        @Combine
        public void merge(Average other) {
            count += other.count;
            sum += other.sum;
        }

        @Output
        public @Nullable Double result() {
            return count == 0 ? null : sum / count;
        }
    }
}
