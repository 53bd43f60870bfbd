package dev.udfkit.compatibility.functions;

import dev.udfkit.annotation.AggregateFunction;
import dev.udfkit.annotation.Combine;
import dev.udfkit.annotation.Input;
import dev.udfkit.annotation.Output;
import java.util.HashSet;
import java.util.Set;

/** An aggregate over any type, which relies on SQL equality. */
@AggregateFunction("kinds")
public final class Kinds<T> {
    final Set<T> seen = new HashSet<>();

    @Input
    public void add(T value) {
        seen.add(value);
    }

    @Combine
    public void merge(Kinds<T> other) {
        seen.addAll(other.seen);
    }

    @Output
    public int result() {
        return seen.size();
    }
}
