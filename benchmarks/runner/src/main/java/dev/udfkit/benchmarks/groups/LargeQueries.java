package dev.udfkit.benchmarks.groups;

import dev.udfkit.benchmarks.Bench;
import dev.udfkit.benchmarks.Contestants;
import dev.udfkit.benchmarks.Group;
import dev.udfkit.benchmarks.Race;
import dev.udfkit.benchmarks.Sessions;
import dev.udfkit.benchmarks.report.Figure;
import dev.udfkit.benchmarks.report.Measure;
import dev.udfkit.compatibility.RealEngine;
import dev.udfkit.engine.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A group by, a join and a sort that shuffle a large table, on udfkit and on the oracle. */
public final class LargeQueries implements Group {
    private static final List<String> SAME_HEAP = List.of("-Xmx2g", "-XX:+UseParallelGC");

    /** A map join would shuffle nothing. */
    private static final String NO_MAP_JOIN = "SET hive.auto.convert.join=false;";

    private static final String TEZ_FOR_LARGE_INPUT =
            "SET tez.runtime.io.sort.mb=512; SET hive.tez.container.size=2048;";

    private static final List<Map.Entry<String, String>> QUERIES = List.of(
            Map.entry(
                    "Group by",
                    "SELECT count(*), sum(total), max(total) FROM (SELECT sum(b) AS total FROM events_orc GROUP BY customer) t"),
            Map.entry(
                    "Join",
                    "SELECT count(*), sum(x.b * y.b) FROM events_orc x JOIN events_orc y ON x.customer = y.id WHERE y.a < 100"),
            Map.entry("Sort", """
                    CREATE TABLE sorted STORED AS ORC AS SELECT b, id FROM events_orc ORDER BY b, id;
                    SELECT * FROM sorted LIMIT 10;
                    DROP TABLE sorted
                    """));

    @Override
    public String name() {
        return "large";
    }

    @Override
    public String title() {
        return "Queries over 20 million rows";
    }

    @Override
    public List<Figure> run(Bench bench) throws Exception {
        String setUp = NO_MAP_JOIN + Events.of(bench).declare("orc");
        List<Figure> figures = new ArrayList<>();
        try (Sessions sessions = new Sessions()) {
            sessions.open("udfkit", Contestants.udfkit().with(SAME_HEAP))
                    .execute(setUp)
                    .drain();
            sessions.open(Contestants.HIVE, RealEngine.HIVE_4_1.launch().with(SAME_HEAP))
                    .execute(TEZ_FOR_LARGE_INPUT + setUp)
                    .drain();
            // Loads the classes of a shuffle, and starts Tez.
            sessions.race("SELECT n, count(*) FROM (SELECT explode(array(1, 2)) AS n) t GROUP BY n")
                    .run(0, 1);
            try (Sessions small = new Sessions()) {
                Session capped = small.open(
                        "udfkit", Contestants.udfkit().with(SAME_HEAP).with(List.of("-Xmx512m")));
                capped.execute(setUp).drain();
                for (Map.Entry<String, String> query : QUERIES) {
                    Race race = sessions.race(query.getValue());
                    List<Measure> times = race.run(0, bench.scaled(2));
                    Measure inSmallHeap = race.alone("udfkit", () -> Sessions.rows(capped, query.getValue()));
                    figures.add(Figure.ofTimes(query.getKey() + ", in a 2 GB heap", times, 2));
                    figures.add(Figure.ofTimes(
                            query.getKey() + ", with ours cut to 512 MB", List.of(inSmallHeap, times.get(1)), 1));
                }
            }
        }
        return figures;
    }
}
