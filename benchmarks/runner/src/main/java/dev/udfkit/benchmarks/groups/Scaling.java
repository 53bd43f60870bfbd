package dev.udfkit.benchmarks.groups;

import dev.udfkit.benchmarks.Bench;
import dev.udfkit.benchmarks.Contestants;
import dev.udfkit.benchmarks.Group;
import dev.udfkit.benchmarks.Race.Lap;
import dev.udfkit.benchmarks.groups.Workload.Job;
import dev.udfkit.benchmarks.report.Figure;
import dev.udfkit.benchmarks.report.Measure;
import java.util.ArrayList;
import java.util.List;

/** Checks that ten times the input takes at most ten times as long, and still fits in a small heap. */
public final class Scaling implements Group {
    /** Leaves a fifth for the noise of single runs. */
    private static final double IN_PROPORTION = 1 / 1.2;

    private final boolean everyPair;

    /** Without {@code everyPair}, each workload takes one route, so that every workload and every route is seen. */
    public Scaling(boolean everyPair) {
        this.everyPair = everyPair;
    }

    @Override
    public String name() {
        return everyPair ? "scaling-all" : "scaling";
    }

    @Override
    public String title() {
        return "Ten times the usual size" + (everyPair ? ", through every interface" : "");
    }

    @Override
    public boolean charted() {
        return false;
    }

    @Override
    public boolean byDefault() {
        return !everyPair;
    }

    static Figure growth(String what, Measure usual, Measure large) {
        return Figure.ofTimes(what, List.of(large, usual.times("ten times a tenth's", 10)), IN_PROPORTION);
    }

    @Override
    public List<Figure> run(Bench bench) throws Exception {
        Contestants.prepareCommand();
        List<Figure> figures = new ArrayList<>();
        for (Workload workload : Workload.values()) {
            int usualSize = Math.max(2, bench.scaled(workload.large / 10));
            Job usual = workload.write(bench.folder(), usualSize);
            Job large = workload.write(bench.folder(), usualSize * 10);
            for (Route route : everyPair ? List.of(Route.values()) : List.of(usualRoute(workload))) {
                // A JVM that embeds the engine is warmed first, so that its start hides no growth.
                List<Job> jobs = route.embedded() ? List.of(usual, usual, large) : List.of(usual, large);
                List<Lap> laps = route.run(jobs);
                String what = workload.label + ", through " + route.label;
                for (int i = 0; i < jobs.size(); i++) {
                    if (!laps.get(i).answer().equals(jobs.get(i).answer())) {
                        throw new IllegalStateException(what + ": expected "
                                + jobs.get(i).answer() + ", got " + laps.get(i).answer());
                    }
                }
                figures.add(growth(
                        what,
                        Measure.of("usual", laps.get(jobs.size() - 2).millis()),
                        Measure.of("udfkit", laps.get(jobs.size() - 1).millis())));
            }
        }
        return figures;
    }

    private static Route usualRoute(Workload workload) {
        return switch (workload) {
            case COLUMNS -> Route.JDBC;
            case VALUES -> Route.SERVER;
            case STATEMENTS, CSV -> Route.COMMAND;
            case ARRAYS -> Route.JUNIT;
            case PARTITIONS, GROUPS -> Route.JAVA_API;
        };
    }
}
