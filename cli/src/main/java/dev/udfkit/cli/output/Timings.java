package dev.udfkit.cli.output;

import dev.udfkit.engine.Phase;
import dev.udfkit.engine.Result;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** Says how long a statement took. */
public final class Timings {
    private Timings() {}

    /** Such as {@code 2 rows in 48 ms (parse 1 ms, analyse 20 ms, Stage-1 25 ms)}. */
    static String summary(Result result, long rows, Duration total) {
        String outcome = result.columns().isEmpty() ? "OK" : rows + (rows == 1 ? " row" : " rows");
        return outcome + " " + of(total, result.phases());
    }

    public static String of(Duration total, List<Phase> phases) {
        StringJoiner parts = new StringJoiner(", ", " (", ")").setEmptyValue("");
        for (Phase phase : phases) {
            parts.add(phase.name() + " " + of(phase.time()));
        }
        return "in " + of(total) + parts;
    }

    static String of(Duration time) {
        long millis = time.toMillis();
        return millis < 1000 ? millis + " ms" : String.format(Locale.ROOT, "%.1f s", millis / 1000.0);
    }
}
