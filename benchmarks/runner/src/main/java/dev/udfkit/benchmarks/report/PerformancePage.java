package dev.udfkit.benchmarks.report;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Writes the figures into {@code performance.md}, between its two markers, and the chart beside it. */
public final class PerformancePage {
    private static final String START = "<!-- benchmarks/run writes from here -->\n";
    private static final String END = "<!-- to here -->";

    private PerformancePage() {}

    /** The chart shows the groups that are measured against peers. */
    public static void write(Path page, List<GroupResult> groups, List<GroupResult> charted) throws IOException {
        String old = Files.readString(page);
        int start = old.indexOf(START);
        int end = old.indexOf(END);
        if (start < 0 || end < start) {
            throw new IOException(page + " lacks the lines " + START.strip() + " and " + END);
        }
        String machines = groups.stream().map(GroupResult::machine).distinct().collect(joining("; "));
        String figures = "Measured on " + machines + ".\n\n![Each ratio, with its spread and goal](performance.svg)\n\n"
                + groups.stream().map(MarkdownTable::of).collect(joining("\n"));
        Files.writeString(page, old.substring(0, start) + START + "\n" + figures + "\n" + old.substring(end));
        Files.writeString(
                page.resolveSibling("performance.svg"),
                Chart.of(charted.stream()
                        .flatMap(group -> group.figures().stream())
                        .toList()));
    }
}
