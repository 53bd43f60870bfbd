package dev.udfkit.benchmarks;

import dev.udfkit.benchmarks.report.Figure;
import java.util.List;

/** Benchmarks that run and are saved together. Each is listed in {@link Main}. */
public interface Group {
    /** The word that picks it on the command line. */
    String name();

    /** Its heading in the docs. */
    String title();

    /** Measures, and throws if the contestants' answers differ. */
    List<Figure> run(Bench bench) throws Exception;

    /** Whether its figures compare udfkit with peers, and so belong in the chart. */
    default boolean charted() {
        return true;
    }
}
