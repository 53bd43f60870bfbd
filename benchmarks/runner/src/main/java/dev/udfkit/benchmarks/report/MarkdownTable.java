package dev.udfkit.benchmarks.report;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.MathContext;

/** Writes a group's figures as a section of a Markdown page. */
public final class MarkdownTable {
    private MarkdownTable() {}

    public static String of(GroupResult group) {
        StringBuilder text = new StringBuilder("### " + group.title() + "\n\n`benchmarks/run " + group.name());
        if (group.size() != 1) {
            text.append(" --size ").append(number(group.size()));
        }
        text.append("`\n\n");
        if (group.figures().stream().anyMatch(figure -> figure.column() != null)) {
            return text + GrowthGrid.of(group.figures());
        }
        text.append("| What | udfkit | Against | Ratio (spread) | Goal |\n|---|--:|---|--:|---|\n");
        group.figures().forEach(figure -> text.append(row(figure)));
        return text.toString();
    }

    private static String row(Figure figure) {
        String unit = " " + figure.unit();
        String peers = figure.peers().stream()
                .map(peer -> peer.name() + " " + number(peer.median()) + unit)
                .collect(joining(", "));
        String ratio = peers.isEmpty()
                ? ""
                : "**%s** (%s to %s)"
                        .formatted(number(figure.ratio()), number(figure.lowRatio()), number(figure.highRatio()));
        String goal = peers.isEmpty() ? "at most " + number(figure.goal()) : number(figure.goal());
        return "| %s | %s | %s | %s | %s, %s |\n"
                .formatted(
                        figure.what(),
                        number(figure.ours().median()) + unit,
                        peers,
                        ratio,
                        goal,
                        figure.meetsGoal() ? "met" : "**missed**");
    }

    static String number(double value) {
        return BigDecimal.valueOf(value)
                .round(new MathContext(3))
                .stripTrailingZeros()
                .toPlainString();
    }
}
