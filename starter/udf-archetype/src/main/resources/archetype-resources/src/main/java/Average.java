package ${package};

import dev.udfkit.annotation.AggregateFunction;
import dev.udfkit.annotation.Combine;
import dev.udfkit.annotation.Example;
import dev.udfkit.annotation.Input;
import dev.udfkit.annotation.Output;
import org.jspecify.annotations.Nullable;

/** The arithmetic mean, or NULL for no rows. */
@AggregateFunction("average")
@Example(call = "SELECT average(n) FROM (SELECT explode(array(1, 2, 6)) AS n) numbers", result = "3.0")
public final class Average {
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
