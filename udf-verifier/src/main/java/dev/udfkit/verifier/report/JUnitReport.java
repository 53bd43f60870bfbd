package dev.udfkit.verifier.report;

import static dev.udfkit.verifier.report.Words.markup;

import dev.udfkit.verifier.finding.Finding;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The report in the XML that CI servers read: one test case for each class on each engine. */
public final class JUnitReport {
    private JUnitReport() {}

    public static String of(Report report) {
        Map<String, List<Finding>> byClass = new TreeMap<>();
        Map<String, String> skipped = new TreeMap<>();
        for (Report.Judged judged : report.functions()) {
            byClass.put(judged.function().className(), new ArrayList<>());
            skipped.put(judged.function().className(), judged.exercise().skipped());
        }
        report.findings()
                .forEach(finding -> byClass.computeIfAbsent(finding.className(), name -> new ArrayList<>())
                        .add(finding));
        StringBuilder cases = new StringBuilder();
        int failures = 0;
        int skips = 0;
        for (Map.Entry<String, List<Finding>> entry : byClass.entrySet()) {
            for (String engine : report.engines()) {
                List<Finding> findings = entry.getValue().stream()
                        .filter(finding -> finding.engines().contains(engine))
                        .toList();
                List<Finding> errors =
                        findings.stream().filter(Finding::isError).toList();
                List<Finding> warnings =
                        findings.stream().filter(finding -> !finding.isError()).toList();
                String notRun = skipped.getOrDefault(entry.getKey(), "");
                cases.append("  <testcase classname=\"%s\" name=\"%s\" time=\"0\">\n"
                        .formatted(markup(entry.getKey()), markup(engine)));
                if (!errors.isEmpty()) {
                    failures++;
                    cases.append("    <failure type=\"%s\" message=\"%s\">%s</failure>\n"
                            .formatted(errors.get(0).id(), markup(TextReport.headline(errors.get(0))), text(errors)));
                } else if (!notRun.isEmpty()) {
                    skips++;
                    cases.append("    <skipped message=\"linked, but not run: %s\"/>\n".formatted(markup(notRun)));
                }
                if (!warnings.isEmpty()) {
                    cases.append("    <system-out>%s</system-out>\n".formatted(text(warnings)));
                }
                cases.append("  </testcase>\n");
            }
        }
        return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuite name=\"udfkit verify " + markup(report.jar())
                + "\" tests=\"" + byClass.size() * report.engines().size() + "\" failures=\"" + failures
                + "\" errors=\"0\" skipped=\"" + skips + "\" time=\"0\">\n" + cases + "</testsuite>\n";
    }

    private static String text(List<Finding> findings) {
        return markup(findings.stream()
                .flatMap(finding -> TextReport.lines(finding).stream())
                .collect(Collectors.joining("\n")));
    }
}
