package dev.udfkit.compatibility.functions;

import dev.udfkit.annotation.AggregateFunction;
import dev.udfkit.annotation.Combine;
import dev.udfkit.annotation.Constant;
import dev.udfkit.annotation.Input;
import dev.udfkit.annotation.Output;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** An aggregate with a constant that the merge needs, and a collection of timestamps in its state and result. */
@AggregateFunction("earliest")
public final class Earliest {
    private final transient int count;
    final List<LocalDateTime> times = new ArrayList<>();

    public Earliest(@Constant int count) {
        this.count = count;
    }

    @Input
    public void add(LocalDateTime time) {
        times.add(time);
        Collections.sort(times);
        times.subList(Math.min(count, times.size()), times.size()).clear();
    }

    @Combine
    public void merge(Earliest other) {
        other.times.forEach(this::add);
    }

    @Output
    public List<LocalDateTime> result() {
        return times;
    }
}
