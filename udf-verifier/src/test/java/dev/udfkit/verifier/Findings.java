package dev.udfkit.verifier;

import dev.udfkit.verifier.finding.Finding;
import dev.udfkit.verifier.report.Report;
import dev.udfkit.verifier.report.TextReport;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;

final class Findings {
    private Findings() {}

    static Report link(TestJar jar, String... engines) throws IOException {
        return Verifier.of(jar.write())
                .engines(List.of(engines))
                .linkageOnly(true)
                .verify();
    }

    /** Such as "error java-level demo.Upper". */
    static List<String> brief(Report report) {
        return report.findings().stream().map(Findings::brief).toList();
    }

    static List<String> errors(Report report) {
        return report.findings().stream()
                .filter(Finding::isError)
                .map(Findings::brief)
                .toList();
    }

    static String text(Report report) {
        return report.findings().stream()
                .flatMap(finding -> TextReport.lines(finding).stream())
                .collect(Collectors.joining("\n"));
    }

    private static String brief(Finding finding) {
        return finding.label() + " " + finding.id() + " " + finding.className();
    }
}
