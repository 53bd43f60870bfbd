package dev.udfkit.compatibility.functions;

import dev.udfkit.annotation.AggregateFunction;
import dev.udfkit.annotation.Combine;
import dev.udfkit.annotation.Decimal;
import dev.udfkit.annotation.Input;
import dev.udfkit.annotation.Output;
import java.math.BigDecimal;

/** An aggregate with overloads, and a number and a decimal in its state. */
@AggregateFunction("totals")
public final class Totals {
    long count;

    @Decimal(precision = 20, scale = 4)
    BigDecimal sum = BigDecimal.ZERO;

    @Input
    public void add(long value) {
        add(BigDecimal.valueOf(value));
    }

    @Input
    public void add(BigDecimal value) {
        count++;
        sum = sum.add(value);
    }

    @Combine
    public void merge(Totals other) {
        count += other.count;
        sum = sum.add(other.sum);
    }

    @Output
    public String result() {
        return count + ":" + sum.stripTrailingZeros().toPlainString();
    }
}
