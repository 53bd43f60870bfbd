package dev.udfkit.verifier.report;

import dev.udfkit.verifier.finding.Baseline;
import dev.udfkit.verifier.finding.Finding;
import dev.udfkit.verifier.finding.Suppression;
import dev.udfkit.verifier.jar.JarFunction;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/**
 * The verdict on a jar.
 *
 * @param jar its file name
 * @param findings those that still count: errors first, then by class and id
 * @param notes what the user should know, and is no fault of the jar
 */
public record Report(
        String jar,
        List<String> engines,
        List<Judged> functions,
        List<Finding> findings,
        List<Accepted> accepted,
        List<String> notes) {

    public record Judged(JarFunction function, Exercise exercise) {}

    /** A finding that no longer counts. */
    public record Accepted(Finding finding, String reason) {}

    public boolean passed() {
        return errors() == 0;
    }

    public long errors() {
        return findings.stream().filter(Finding::isError).count();
    }

    public String summary() {
        return jar + ": " + counts();
    }

    String counts() {
        return Words.count(functions.size(), "function") + " on " + String.join(", ", engines) + ": "
                + Words.count(errors(), "error") + ", " + Words.count(findings.size() - errors(), "warning")
                + (accepted.isEmpty() ? "" : ", " + accepted.size() + " accepted");
    }

    /** Writes the HTML page and the JUnit XML, each unless its file is null. */
    public void write(@Nullable Path html, @Nullable Path junit) throws IOException {
        if (html != null) {
            write(html, HtmlReport.of(this));
        }
        if (junit != null) {
            write(junit, JUnitReport.of(this));
        }
    }

    private static void write(Path file, String text) throws IOException {
        try {
            FileUtils.writeStringToFile(file.toFile(), text, StandardCharsets.UTF_8);
        } catch (IOException | IllegalArgumentException e) {
            throw new IOException("cannot write " + file + ": " + e.getMessage(), e);
        }
    }

    public Report suppressing(List<Suppression> suppressions) {
        List<String> moreNotes = new ArrayList<>(notes);
        suppressions.stream()
                .filter(suppression -> findings.stream().noneMatch(suppression::covers))
                .forEach(unused -> moreNotes.add(
                        "the suppression of " + unused.id() + " on " + unused.className() + " matches no finding"));
        return accepting(
                finding -> suppressions.stream()
                        .filter(suppression -> suppression.covers(finding))
                        .map(Suppression::reason)
                        .findFirst(),
                moreNotes);
    }

    public Report beyond(Baseline baseline) {
        return accepting(
                finding -> baseline.covers(finding) ? Optional.of("in the baseline") : Optional.empty(), notes);
    }

    private Report accepting(Function<Finding, Optional<String>> reason, List<String> newNotes) {
        List<Finding> remaining = new ArrayList<>();
        List<Accepted> moreAccepted = new ArrayList<>(accepted);
        for (Finding finding : findings) {
            reason.apply(finding)
                    .ifPresentOrElse(why -> moreAccepted.add(new Accepted(finding, why)), () -> remaining.add(finding));
        }
        return new Report(jar, engines, functions, remaining, moreAccepted, newNotes);
    }
}
