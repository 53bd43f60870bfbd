package dev.udfkit.benchmarks.groups;

import static java.util.stream.Collectors.joining;

import dev.udfkit.benchmarks.Bench;
import dev.udfkit.benchmarks.Contestants;
import dev.udfkit.benchmarks.Group;
import dev.udfkit.benchmarks.Race;
import dev.udfkit.benchmarks.report.Figure;
import dev.udfkit.compatibility.Checkout;
import java.io.IOException;
import java.util.List;

/** The command, from its start to its end. */
public final class WholeProcess implements Group {
    @Override
    public String name() {
        return "process";
    }

    @Override
    public String title() {
        return "Whole process";
    }

    @Override
    public List<Figure> run(Bench bench) throws Exception {
        Contestants.prepareCommand();
        String sixQueries = SmallTables.inserted()
                + SmallTables.QUERIES.stream()
                        .map(query -> query.getValue() + ";\n")
                        .collect(joining())
                + SmallTables.SIXTH_QUERY;
        return List.of(
                Figure.ofTimes("`udfkit sql -e 'select 1'`", race("select 1").run(0, bench.scaled(3)), 4),
                Figure.ofTimes(
                        "Two small tables made and six queries run",
                        race(sixQueries).run(0, bench.scaled(2)),
                        5));
    }

    private static Race race(String script) throws IOException, InterruptedException {
        return ColdStarts.againstPeers(
                () -> Checkout.run(Contestants.command(List.of("sql", "-e", script)))
                        .lines()
                        .sorted()
                        .toList(),
                script);
    }
}
