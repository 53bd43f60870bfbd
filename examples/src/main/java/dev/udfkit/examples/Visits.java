package dev.udfkit.examples;

import dev.udfkit.annotation.Example;
import dev.udfkit.annotation.TableFunction;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

public final class Visits {
    private Visits() {}

    public record Visit(LocalDateTime started, LocalDateTime ended, int events) {}

    /**
     * Groups the times of one user's events into visits.
     *
     * @param times in any order, as from {@code collect_list}
     * @param gapMinutes a longer pause than this starts a new visit
     */
    @TableFunction("sessionize")
    @Example(
            call = "sessionize(array(timestamp '2024-05-01 09:00:00', timestamp '2024-05-01 09:20:00'), 30)",
            result = "2024-05-01 09:00:00\t2024-05-01 09:20:00\t2")
    public static void sessionize(List<@Nullable LocalDateTime> times, int gapMinutes, Consumer<Visit> out) {
        List<LocalDateTime> sorted =
                times.stream().filter(Objects::nonNull).sorted().toList();
        int first = 0;
        for (int last = 0; last < sorted.size(); last++) {
            if (last + 1 == sorted.size()
                    || sorted.get(last + 1).isAfter(sorted.get(last).plusMinutes(gapMinutes))) {
                out.accept(new Visit(sorted.get(first), sorted.get(last), last - first + 1));
                first = last + 1;
            }
        }
    }
}
