package dev.udfkit.benchmarks.groups;

import dev.udfkit.benchmarks.Bench;
import dev.udfkit.benchmarks.Contestants;
import dev.udfkit.benchmarks.Group;
import dev.udfkit.benchmarks.groups.Route.Outcome;
import dev.udfkit.benchmarks.groups.Workload.Job;
import dev.udfkit.benchmarks.report.Figure;
import dev.udfkit.benchmarks.report.Measure;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;

/** Checks that ten times the input takes at most ten times the time and the memory, through every interface. */
public final class Scaling implements Group {
    /** Leaves a fifth for the noise of single runs. */
    private static final double IN_PROPORTION = 1 / 1.2;

    private static final int GROWTH = 10;

    /** A job at one size, with the digest of its right output. */
    private record Run(Workload workload, int size, Job job, String rows) {
        static Run of(Workload workload, int size, Bench bench) throws IOException {
            return new Run(workload, size, workload.write(bench.folder(), size), RowDigest.of(workload.output(size)));
        }
    }

    @Override
    public String name() {
        return "scaling";
    }

    @Override
    public String title() {
        return "From a tenth of the size to all of it";
    }

    @Override
    public boolean charted() {
        return false;
    }

    static Figure growth(String what, Measure usual, Measure large) {
        return Figure.ofTimes(what, List.of(large, usual.times("ten times a tenth's", GROWTH)), IN_PROPORTION);
    }

    @Override
    public List<Figure> run(Bench bench) throws Exception {
        Contestants.prepareCommand();
        List<Run> tenths = new ArrayList<>();
        List<Run> pairs = new ArrayList<>();
        for (Workload workload : Workload.values()) {
            Run tenth = Run.of(workload, Math.max(2, bench.scaled(workload.large / GROWTH)), bench);
            tenths.add(tenth);
            pairs.addAll(List.of(tenth, Run.of(workload, tenth.size() * GROWTH, bench)));
        }
        List<Figure> figures = new ArrayList<>();
        for (Route route : Route.values()) {
            // A JVM that embeds the engine is warmed first, so that its start hides no growth.
            List<Run> runs = new ArrayList<>(route.embedded() ? taking(route, tenths) : List.of());
            int first = runs.size();
            runs.addAll(taking(route, pairs));
            List<Outcome> outcomes = checked(route, runs, bench);
            for (int i = first; i < runs.size(); i += 2) {
                String what = runs.get(i).workload().label;
                Outcome tenth = outcomes.get(i);
                Outcome whole = outcomes.get(i + 1);
                figures.add(cell(what, route, "s", tenth.millis() / 1000, whole.millis() / 1000));
                figures.add(cell(what, route, "MB", tenth.megabytes(), whole.megabytes()));
            }
        }
        return figures;
    }

    /** The two long jobs would take most of the run, so each interface gets one of them. */
    private static List<Run> taking(Route route, List<Run> runs) {
        Workload leftOut = switch (route) {
            case JAVA_API, COMMAND, MAVEN -> Workload.STATEMENTS;
            case JUNIT, JDBC, SERVER -> Workload.CSV;
        };
        return runs.stream().filter(run -> run.workload() != leftOut).toList();
    }

    private static List<Outcome> checked(Route route, List<Run> runs, Bench bench) throws Exception {
        System.err.println("Running each job through: " + route.label);
        List<Outcome> outcomes = route.run(
                runs.stream().map(Run::job).toList(),
                Files.createDirectory(bench.folder().resolve(route.name())));
        for (int i = 0; i < runs.size(); i++) {
            Run run = runs.get(i);
            if (!outcomes.get(i).rows().equals(run.rows())) {
                throw new IllegalStateException("%s of size %d through %s: expected %s, got %s"
                        .formatted(
                                run.workload(),
                                run.size(),
                                route,
                                run.rows(),
                                outcomes.get(i).rows()));
            }
        }
        return outcomes;
    }

    private static Figure cell(String what, Route route, String unit, double tenth, double whole) {
        return new Figure(
                what,
                unit,
                Measure.of("udfkit", whole),
                List.of(Measure.of("a tenth", tenth)),
                IN_PROPORTION / GROWTH,
                route.label);
    }
}
