package dev.udfkit.examples;

import dev.udfkit.annotation.AggregateFunction;
import dev.udfkit.annotation.Combine;
import dev.udfkit.annotation.Constant;
import dev.udfkit.annotation.Example;
import dev.udfkit.annotation.Input;
import dev.udfkit.annotation.Output;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gives the k most frequent values with their exact counts, most frequent first. Ties go by the value. */
@AggregateFunction("top_k")
@Example(
        call = "SELECT top_k(x, 1) FROM (SELECT explode(array('a', 'b', 'b')) AS x) t",
        result = "[{\"value\":\"b\",\"count\":2}]")
public final class TopK {
    private final transient int k;
    final Map<String, Long> counts = new HashMap<>();

    public record Frequency(String value, long count) {}

    public TopK(@Constant int k) {
        this.k = Math.max(k, 0);
    }

    @Input
    public void add(String value) {
        counts.merge(value, 1L, Long::sum);
    }

    @Combine
    public void merge(TopK other) {
        other.counts.forEach((value, count) -> counts.merge(value, count, Long::sum));
    }

    @Output
    public List<Frequency> result() {
        return counts.entrySet().stream()
                .map(entry -> new Frequency(entry.getKey(), entry.getValue()))
                .sorted(Comparator.comparingLong(Frequency::count).reversed().thenComparing(Frequency::value))
                .limit(k)
                .toList();
    }
}
