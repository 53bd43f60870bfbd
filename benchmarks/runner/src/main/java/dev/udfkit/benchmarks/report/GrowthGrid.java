package dev.udfkit.benchmarks.report;

import static dev.udfkit.benchmarks.report.MarkdownTable.number;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;

/** Writes figures that have a column as a table for each unit. A cell goes from the peer, a smaller job, to ours. */
final class GrowthGrid {
    private GrowthGrid() {}

    static String of(List<Figure> figures) {
        return figures.stream().collect(groupingBy(Figure::unit, LinkedHashMap::new, toList())).values().stream()
                .map(GrowthGrid::table)
                .collect(joining("\n"));
    }

    private static String table(List<Figure> figures) {
        List<String> columns = figures.stream()
                .map(figure -> Objects.requireNonNull(figure.column()))
                .distinct()
                .toList();
        StringBuilder text = new StringBuilder("| In %s | %s |\n|---|%s\n"
                .formatted(figures.get(0).unit(), String.join(" | ", columns), "--:|".repeat(columns.size())));
        figures.stream()
                .collect(groupingBy(Figure::what, LinkedHashMap::new, toList()))
                .forEach((what, row) -> text.append(columns.stream()
                        .map(column -> row.stream()
                                .filter(figure -> column.equals(figure.column()))
                                .map(GrowthGrid::cell)
                                .collect(joining()))
                        .collect(joining(" | ", "| " + what + " | ", " |\n"))));
        return text.toString();
    }

    private static String cell(Figure figure) {
        return number(figure.bestPeer().median()) + " → " + number(figure.ours().median())
                + (figure.meetsGoal() ? "" : ", **missed**");
    }
}
