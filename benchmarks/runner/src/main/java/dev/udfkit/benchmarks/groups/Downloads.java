package dev.udfkit.benchmarks.groups;

import dev.udfkit.benchmarks.Bench;
import dev.udfkit.benchmarks.Group;
import dev.udfkit.benchmarks.report.Figure;
import dev.udfkit.benchmarks.report.Measure;
import dev.udfkit.compatibility.Checkout;
import dev.udfkit.compatibility.RealEngine;
import java.nio.file.Path;
import java.util.List;

/** Counts the jars on a user's test class path. */
public final class Downloads implements Group {
    @Override
    public String name() {
        return "downloads";
    }

    @Override
    public String title() {
        return "Downloads";
    }

    @Override
    public List<Figure> run(Bench bench) throws Exception {
        // That project is on udf-parent and declares no dependency.
        List<Path> ours = Checkout.readClassPath(Checkout.resolve("benchmarks/functions/target/classpath"));
        List<Path> theirs = RealEngine.HIVE_RUNNER.jars();
        return List.of(new Figure(
                "What a user's tests download",
                "jars",
                Measure.of("udfkit", ours.size()),
                List.of(Measure.of("HiveRunner", theirs.size())),
                4));
    }
}
