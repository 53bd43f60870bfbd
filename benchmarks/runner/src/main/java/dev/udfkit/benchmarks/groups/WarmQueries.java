package dev.udfkit.benchmarks.groups;

import dev.udfkit.benchmarks.Bench;
import dev.udfkit.benchmarks.Contestants;
import dev.udfkit.benchmarks.Group;
import dev.udfkit.benchmarks.Race;
import dev.udfkit.benchmarks.Sessions;
import dev.udfkit.benchmarks.report.Figure;
import dev.udfkit.benchmarks.report.Measure;
import dev.udfkit.compatibility.EngineProcess;
import dev.udfkit.compatibility.Launch;
import dev.udfkit.compatibility.RealEngine;
import dev.udfkit.engine.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Small queries in engines that have run them before, and the opening of a fresh engine. */
public final class WarmQueries implements Group {
    private static final int ROUNDS = 7;

    @Override
    public String name() {
        return "warm";
    }

    @Override
    public String title() {
        return "Warm small queries";
    }

    @Override
    public List<Figure> run(Bench bench) throws Exception {
        List<Figure> figures = new ArrayList<>();
        try (Sessions sessions = new Sessions()) {
            String tables = SmallTables.loaded(bench.folder());
            sessions.open("udfkit", Contestants.udfkit().forShortRuns())
                    .execute(tables)
                    .drain();
            for (Map.Entry<String, Launch> peer : Contestants.peers().entrySet()) {
                sessions.open(peer.getKey(), peer.getValue()).execute(tables).drain();
            }
            figures.addAll(queries(sessions, bench, 0, 4));
            figures.addAll(queries(sessions, bench, 4 + ROUNDS, 50));
        }
        Figure groupBy = figures.get(1);
        figures.add(new Figure(
                "Warm group by, against the oracle",
                "ms",
                groupBy.ours(),
                groupBy.peers().subList(0, 1),
                4));
        figures.add(freshEngine(bench));
        return figures;
    }

    /** Times each query once it has run {@code warmAt} times, of which it has {@code done} some. */
    private static List<Figure> queries(Sessions sessions, Bench bench, int done, int warmAt) throws Exception {
        String when = ", after " + warmAt + " runs";
        List<Figure> figures = new ArrayList<>();
        for (Map.Entry<String, String> query : SmallTables.QUERIES) {
            List<Measure> times =
                    sessions.race(query.getValue()).run(bench.scaled(warmAt - done), bench.scaled(ROUNDS));
            figures.add(Figure.ofTimes("Warm " + query.getKey() + when, times, 2));
        }
        figures.add(new Figure(
                "Geometric mean" + when,
                "ms",
                geometricMean("udfkit", figures.stream().map(Figure::ours).toList()),
                List.of(geometricMean(
                        "the fastest peer at each",
                        figures.stream().map(Figure::bestPeer).toList())),
                4));
        return figures;
    }

    /** Takes the mean of the fastest samples, then of the second fastest, and so on, which keeps the spread. */
    private static Measure geometricMean(String name, List<Measure> measures) {
        return new Measure(
                name,
                IntStream.range(0, measures.get(0).samples().size())
                        .mapToObj(rank -> Math.exp(measures.stream()
                                .collect(Collectors.averagingDouble(
                                        measure -> Math.log(measure.samples().get(rank))))))
                        .toList());
    }

    /** Each answers a statement, so that neither gains by putting its work off. */
    private static Figure freshEngine(Bench bench) throws Exception {
        String statement = "SHOW DATABASES";
        Launch hive = RealEngine.HIVE_4_1.launch().forShortRuns();
        Measure theirs = new Race()
                .addSelfTimed("the start of " + Contestants.HIVE, () -> ColdStarts.time(hive, statement))
                .run(0, bench.scaled(2))
                .get(0);
        try (EngineProcess engine = Contestants.udfkit().forShortRuns().start()) {
            Race fresh = new Race().add("udfkit", () -> {
                try (Session session = engine.openSession()) {
                    return Sessions.rows(session, statement);
                }
            });
            return Figure.ofTimes(
                    "A fresh engine in a warm JVM", List.of(fresh.run(10, 20).get(0), theirs), 100);
        }
    }
}
