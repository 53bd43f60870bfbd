package dev.udfkit.verifier.report;

import dev.udfkit.verifier.finding.Finding;
import java.util.ArrayList;
import java.util.List;

/** A finding as text: one line that scripts can match, then indented detail. */
public final class TextReport {
    private static final int MAX_EVIDENCE = 10;

    private TextReport() {}

    public static List<String> lines(Finding finding) {
        List<String> lines = new ArrayList<>(List.of(headline(finding)));
        String place = finding.location().isEmpty() ? "" : "at " + finding.location() + ", ";
        indent(place + "on " + String.join(", ", finding.engines()), lines);
        finding.evidence().stream().limit(MAX_EVIDENCE).forEach(item -> indent(item, lines));
        if (finding.evidence().size() > MAX_EVIDENCE) {
            indent("and " + (finding.evidence().size() - MAX_EVIDENCE) + " more, which the HTML report shows", lines);
        }
        indent("remedy: " + finding.remedy(), lines);
        return lines;
    }

    static String headline(Finding finding) {
        return Words.oneLine(
                finding.label() + " " + finding.id() + " " + finding.className() + ": " + finding.message());
    }

    private static void indent(String text, List<String> lines) {
        Words.printable(text).lines().forEach(line -> lines.add("    " + line));
    }
}
