package dev.udfkit.cli;

import dev.udfkit.cli.output.Console;
import dev.udfkit.cli.output.StatusLine;
import dev.udfkit.verifier.Verifier;
import dev.udfkit.verifier.finding.Suppression;
import dev.udfkit.verifier.report.Report;
import dev.udfkit.verifier.report.TextReport;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Judge a packaged jar: link it against each engine, and run its functions.")
final class VerifyCommand implements Callable<Integer> {
    private final Console console;

    @Parameters(paramLabel = "JAR", description = "The jar that will be deployed.")
    @SuppressWarnings("NullAway.Init") // picocli demands it.
    Path jar;

    @Option(
            names = "--engine",
            paramLabel = "ID",
            split = ",",
            description = "hive-2.3, hive-3.1, hive-4.0, hive-4.1 (the default), hive-4.2, spark-3.5, spark-4.0 or"
                    + " flink-1.20. Add @N for a cluster on Java N. Repeatable.")
    List<String> engines = new ArrayList<>();

    @Option(names = "--with", paramLabel = "JAR", description = "Another jar that is deployed with it. Repeatable.")
    List<Path> companions = new ArrayList<>();

    @Option(names = "--baseline", paramLabel = "FILE", description = "Count only findings that the file lacks.")
    @Nullable
    Path baseline;

    @Option(names = "--update", description = "Write the present findings to the baseline.")
    boolean update;

    @Option(names = "--against", paramLabel = "OLD_JAR", description = "Report what was removed or changed since.")
    @Nullable
    Path earlier;

    @Option(names = "--suppress", paramLabel = "ID:CLASS=REASON", description = "Accept a finding. Repeatable.")
    List<String> suppressions = new ArrayList<>();

    @Option(
            names = "--allow-side-effects",
            paramLabel = "CLASS",
            description = "Call a function although it can reach a socket, a process or a file write. Repeatable.")
    List<String> allowed = new ArrayList<>();

    @Option(names = "--linkage-only", description = "Run no code of the jar.")
    boolean linkageOnly;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            converter = Seconds.class,
            description = "The longest that one call may take; by default " + Verifier.DEFAULT_TIMEOUT_SECONDS + ".")
    Duration timeout = Duration.ofSeconds(Verifier.DEFAULT_TIMEOUT_SECONDS);

    @Option(names = "--html", paramLabel = "FILE", description = "Write the report as one HTML page.")
    @Nullable
    Path html;

    @Option(names = "--junit", paramLabel = "FILE", description = "Write the report as JUnit XML.")
    @Nullable
    Path junit;

    @Option(names = "--offline", description = "Take engines' libraries only from the local Maven repository.")
    boolean offline;

    VerifyCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        StatusLine status = new StatusLine(console);
        Report report;
        try (MavenLibraries libraries = new MavenLibraries(offline, status::show)) {
            report = verifier().resolver(libraries).progress(status::show).verify();
        } finally {
            status.erase();
        }
        PrintWriter out = new PrintWriter(console.out(), true);
        report.findings().forEach(finding -> TextReport.lines(finding).forEach(out::println));
        report.notes().forEach(note -> console.err().println("note: " + note));
        console.err().println(report.summary());
        report.write(html, junit);
        return report.passed() ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    private Verifier verifier() {
        List<Path> inputs = Stream.concat(Stream.of(jar, earlier, update ? null : baseline), companions.stream())
                .filter(Objects::nonNull)
                .toList();
        try {
            for (Path input : inputs) {
                if (!Files.exists(input)) {
                    throw new IllegalArgumentException("There is no file " + input + "."
                            + (input.equals(baseline) ? " Add --update to create the baseline." : ""));
                }
            }
            requireEnding(html, ".html", "--html");
            requireEnding(junit, ".xml", "--junit");
            return Verifier.of(jar)
                    .engines(engines)
                    .deployedWith(companions)
                    .baseline(baseline, update)
                    .against(earlier)
                    .suppressing(suppressions.stream().map(Suppression::parse).toList())
                    .allowingSideEffects(allowed)
                    .linkageOnly(linkageOnly)
                    .timeout(timeout);
        } catch (IllegalArgumentException e) {
            throw new UsageException(String.valueOf(e.getMessage()));
        }
    }

    /** So that a slip such as {@code --html my.jar} overwrites nothing. */
    private static void requireEnding(@Nullable Path file, String ending, String option) {
        if (file != null && !file.toString().endsWith(ending)) {
            throw new IllegalArgumentException(
                    option + " takes a file whose name ends in " + ending + ", not " + file + ".");
        }
    }
}
