package dev.udfkit.verifier.report;

import static dev.udfkit.verifier.report.Words.markup;

import dev.udfkit.verifier.finding.Finding;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The report as one page: a matrix of functions by engines, whose cells link to the findings below. */
public final class HtmlReport {
    private static final int EVIDENCE_IN_VIEW = 2;

    private final Report report;
    private final StringBuilder html = new StringBuilder();
    private final Map<String, List<Integer>> numbersByClass = new LinkedHashMap<>();

    private HtmlReport(Report report) {
        this.report = report;
        for (int i = 0; i < report.findings().size(); i++) {
            numbersByClass
                    .computeIfAbsent(report.findings().get(i).className(), name -> new ArrayList<>())
                    .add(i);
        }
    }

    public static String of(Report report) {
        return Page.of(report.jar() + " - udfkit verify", new HtmlReport(report).body());
    }

    private CharSequence body() {
        html.append("<h1>%s</h1>\n<p><b class=\"%s\">%s</b> %s</p>\n"
                .formatted(
                        markup(report.jar()),
                        report.passed() ? "fine" : "error",
                        report.passed() ? "Passed." : "Failed.",
                        markup(report.counts())));
        report.notes().forEach(note -> html.append("<p class=\"quiet\">Note: %s</p>\n".formatted(markup(note))));
        matrix();
        if (!report.findings().isEmpty()) {
            html.append("<h2>Findings</h2>\n");
        }
        for (int i = 0; i < report.findings().size(); i++) {
            Finding finding = report.findings().get(i);
            html.append("<article id=\"finding-%s\" class=\"%s\">\n".formatted(i, finding.label()));
            details(finding);
            html.append("</article>\n");
        }
        if (!report.accepted().isEmpty()) {
            html.append("<h2>Accepted findings</h2>\n");
        }
        for (Report.Accepted accepted : report.accepted()) {
            html.append("<article>\n");
            details(accepted.finding());
            html.append("<p><b>Accepted:</b> %s</p>\n</article>\n".formatted(markup(accepted.reason())));
        }
        return html;
    }

    private void matrix() {
        html.append("<h2>Functions by engine</h2>\n<p class=\"quiet\">Each function is linked against every engine,"
                + " and run on the bundled Hive 4.1.</p>\n<div class=\"scroll\"><table>\n"
                + "<thead><tr><th scope=\"col\">Function</th>");
        report.engines().forEach(engine -> html.append("<th scope=\"col\">%s</th>".formatted(markup(engine))));
        html.append("<th scope=\"col\">Exercised</th></tr></thead>\n<tbody>\n");
        Map<String, List<Integer>> others = new LinkedHashMap<>(numbersByClass);
        report.functions().forEach(judged -> others.remove(judged.function().className()));
        if (!others.isEmpty()) {
            html.append("<tr><th scope=\"row\"><b>The rest of the jar</b></th>");
            cells(others.values().stream().flatMap(List::stream).sorted().toList(), "ok");
            html.append("<td></td></tr>\n");
        }
        report.functions().stream()
                .sorted(Comparator.comparing(
                        judged -> numbersOf(judged).stream().findFirst().orElse(Integer.MAX_VALUE)))
                .forEach(this::row);
        html.append("</tbody>\n</table></div>\n");
    }

    private List<Integer> numbersOf(Report.Judged judged) {
        return numbersByClass.getOrDefault(judged.function().className(), List.of());
    }

    private void row(Report.Judged judged) {
        List<String> names = judged.function().names();
        String className = judged.function().className();
        Exercise exercise = judged.exercise();
        html.append("<tr><th scope=\"row\"><b>%s</b><br><small>%s</small></th>"
                .formatted(
                        markup(
                                names.isEmpty()
                                        ? className.substring(className.lastIndexOf('.') + 1)
                                        : String.join(", ", names)),
                        markup(className)));
        cells(numbersOf(judged), exercise.skipped().isEmpty() ? "ok" : "links");
        html.append(
                exercise.signatures().isEmpty()
                        ? "<td>%s</td></tr>\n".formatted(markup(exercise.describe()))
                        : "<td><details><summary>%s</summary><pre>%s</pre></details></td></tr>\n"
                                .formatted(
                                        markup(exercise.describe()), markup(String.join("\n", exercise.signatures()))));
    }

    private void cells(List<Integer> numbers, String whenClean) {
        for (String engine : report.engines()) {
            Map<String, String> linksById = new LinkedHashMap<>();
            String worst = "";
            for (int number : numbers) {
                Finding finding = report.findings().get(number);
                if (finding.engines().contains(engine)) {
                    worst = worst.isEmpty() ? finding.label() : worst;
                    linksById.putIfAbsent(
                            finding.id(),
                            "<a class=\"%s\" href=\"#finding-%s\" title=\"%s\">%s %s</a>"
                                    .formatted(
                                            finding.label(),
                                            number,
                                            markup(finding.label() + ": " + finding.message()),
                                            finding.isError() ? "&#10007;" : "!",
                                            markup(finding.id())));
                }
            }
            html.append(
                    linksById.isEmpty()
                            ? "<td class=\"fine\">%s</td>".formatted(whenClean)
                            : "<td class=\"%s\">%s</td>".formatted(worst, String.join("", linksById.values())));
        }
    }

    private void details(Finding finding) {
        html.append("<h3><b class=\"%s\">%s %s</b> %s</h3>\n<p>%s</p>\n<p class=\"quiet\">%son %s</p>\n"
                .formatted(
                        finding.label(),
                        finding.label(),
                        markup(finding.id()),
                        markup(finding.className()),
                        markup(finding.message()),
                        finding.location().isEmpty() ? "" : "at " + markup(finding.location()) + ", ",
                        markup(String.join(", ", finding.engines()))));
        List<String> evidence = finding.evidence();
        if (!evidence.isEmpty()) {
            String block = "<pre>%s</pre>".formatted(markup(String.join("\n", evidence)));
            html.append(
                    evidence.size() <= EVIDENCE_IN_VIEW
                            ? block + "\n"
                            : "<details><summary>Evidence</summary>%s</details>\n".formatted(block));
        }
        html.append("<p><b>Remedy:</b> %s</p>\n".formatted(markup(finding.remedy())));
    }
}
