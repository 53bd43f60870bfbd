package dev.udfkit.examples;

import dev.udfkit.annotation.AggregateFunction;
import dev.udfkit.annotation.Combine;
import dev.udfkit.annotation.Example;
import dev.udfkit.annotation.Input;
import dev.udfkit.annotation.Output;
import org.jspecify.annotations.Nullable;

/** Gives the arithmetic mean, or NULL if there are no values. */
@AggregateFunction("mean")
@Example(call = "SELECT mean(x) FROM (SELECT explode(array(1, 2, 6)) AS x) t", result = "3.0")
public final class Mean {
    long count;
    double sum;

    @Input
    public void add(double value) {
        count++;
        sum += value;
    }

    @Combine
    public void merge(Mean other) {
        count += other.count;
        sum += other.sum;
    }

    @Output
    public @Nullable Double result() {
        return count == 0 ? null : sum / count;
    }
}
