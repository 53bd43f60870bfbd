package dev.udfkit.benchmarks;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.udfkit.benchmarks.groups.Compiling;
import dev.udfkit.benchmarks.groups.Downloads;
import dev.udfkit.benchmarks.groups.FunctionsInSql;
import dev.udfkit.benchmarks.groups.Harness;
import dev.udfkit.benchmarks.groups.LargeQueries;
import dev.udfkit.benchmarks.groups.RowMode;
import dev.udfkit.benchmarks.groups.Scaling;
import dev.udfkit.benchmarks.groups.SqlTests;
import dev.udfkit.benchmarks.groups.Verification;
import dev.udfkit.benchmarks.groups.WarmQueries;
import dev.udfkit.benchmarks.groups.WholeProcess;
import dev.udfkit.benchmarks.report.GroupResult;
import dev.udfkit.benchmarks.report.MarkdownTable;
import dev.udfkit.benchmarks.report.PerformancePage;
import dev.udfkit.compatibility.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.commons.io.file.PathUtils;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

/** The {@code benchmarks/run} command. */
@Command(
        name = "benchmarks/run",
        mixinStandardHelpOptions = true,
        description = "Measures udfkit and its peers side by side, and writes the figures into docs/performance.md.")
public final class Main implements Callable<Integer> {
    private static final List<Group> GROUPS = List.of(
            // One a line, in the order of the page.
            new FunctionsInSql(),
            new RowMode(),
            new WholeProcess(),
            new Harness(),
            new SqlTests(),
            new WarmQueries(),
            new LargeQueries(),
            new Compiling(),
            new Verification(),
            new Scaling(),
            new Downloads());

    private static final ObjectMapper JSON = new ObjectMapper();

    @Parameters(
            paramLabel = "GROUP",
            completionCandidates = Names.class,
            description = "Any of ${COMPLETION-CANDIDATES}. By default all. The others keep their saved figures.")
    List<String> names = new ArrayList<>();

    @Option(names = "--size", description = "The share of the full input to use, such as 0.01. A trial saves nothing.")
    double size = 1;

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Main()).execute(arguments));
    }

    @Override
    public Integer call() throws IOException {
        List<String> known = GROUPS.stream().map(Group::name).toList();
        if (!known.containsAll(names) || !(size > 0 && size <= 1)) {
            throw new ParameterException(new CommandLine(this), "Choose groups from " + known + ", and a size up to 1");
        }
        int status = 0;
        for (Group group : GROUPS) {
            if (names.isEmpty() || names.contains(group.name())) {
                try {
                    measure(group);
                } catch (Exception | LinkageError e) {
                    System.err.println("The group " + group.name() + " failed:");
                    e.printStackTrace();
                    status = 1;
                }
            }
        }
        return status;
    }

    private void measure(Group group) throws Exception {
        long start = System.nanoTime();
        Path folder = Files.createTempDirectory("udfkit-benchmark");
        try {
            GroupResult result =
                    new GroupResult(group.name(), group.title(), machine(), size, group.run(new Bench(size, folder)));
            System.out.println(MarkdownTable.of(result));
            System.err.printf("%s took %.0f s%n%n", group.name(), (System.nanoTime() - start) / 1e9);
            if (size == 1) {
                Files.createDirectories(saved(group).getParent());
                JSON.writerWithDefaultPrettyPrinter().writeValue(saved(group).toFile(), result);
                PerformancePage.write(
                        Checkout.resolve("docs/performance.md"),
                        load(GROUPS),
                        load(GROUPS.stream().filter(Group::charted).toList()));
            }
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }

    private static List<GroupResult> load(List<Group> groups) throws IOException {
        List<GroupResult> results = new ArrayList<>();
        for (Group group : groups) {
            if (Files.exists(saved(group))) {
                results.add(JSON.readValue(saved(group).toFile(), GroupResult.class));
            }
        }
        return results;
    }

    private static Path saved(Group group) {
        return Checkout.resolve("benchmarks/results/" + group.name() + ".json");
    }

    private static String machine() throws IOException {
        Path cpuInfo = Path.of("/proc/cpuinfo");
        String processor = (Files.exists(cpuInfo) ? Files.readAllLines(cpuInfo) : List.<String>of())
                .stream()
                        .filter(line -> line.startsWith("model name"))
                        .map(line -> line.replaceFirst(".*?: ", ""))
                        .findFirst()
                        .orElse(System.getProperty("os.arch"));
        return "%d cores of %s, %s, JDK %s"
                .formatted(
                        Runtime.getRuntime().availableProcessors(),
                        processor,
                        System.getProperty("os.name"),
                        System.getProperty("java.version"));
    }

    static final class Names implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return GROUPS.stream().map(Group::name).iterator();
        }
    }
}
