package dev.udfkit.harness;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.udfkit.engine.internals.Embedding;
import dev.udfkit.harness.call.Subject;
import dev.udfkit.harness.report.Engine;
import dev.udfkit.harness.report.Fault;
import dev.udfkit.harness.report.Finding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.hive.ql.exec.FunctionRegistry;
import org.apache.hadoop.hive.ql.parse.SemanticException;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/**
 * Runs the contract of every function built into Hive, and holds the findings to those in the docs. It takes minutes,
 * so its name keeps it out of {@code mvn verify}. With {@code -Dudfkit.update} it writes the docs' table instead.
 */
class HiveBuiltInsSuite {
    private static final Path PAGE = Path.of("../docs/hive-bugs.md");
    private static final String TABLE_HEAD =
            "| Fault | Function | Smallest input | What happens |\n|---|---|---|---|\n";
    private static final Pattern ROW = Pattern.compile("(?m)^\\| ([a-z-]+) \\| `(.+?)` \\|");

    @Test
    void everyFindingIsADocumentedBug() throws IOException {
        Map<String, String> found = new TreeMap<>();
        Map<Fault, List<String>> unjudged = new TreeMap<>();
        Map<Class<?>, String> functions = builtIns();
        functions.forEach((function, name) -> {
            for (Finding finding : FunctionContract.of(function)
                    .engines(Engine.HIVE_4_1)
                    .callTimeout(Duration.ofSeconds(30))
                    .report()
                    .failures()) {
                if (finding.fault() == Fault.NOT_EXERCISED || finding.fault() == Fault.NOT_CALLED_UNSAFE) {
                    unjudged.computeIfAbsent(finding.fault(), fault -> new ArrayList<>())
                            .add(name);
                } else {
                    found.put(finding.fault().id() + " " + cell(name), row(name, finding));
                }
            }
        });
        String page = Files.readString(PAGE);
        if (System.getProperty("udfkit.update") != null) {
            page = page.substring(0, page.indexOf(TABLE_HEAD)) + TABLE_HEAD + String.join("", found.values())
                    + "\n## Not judged\n\nOf " + functions.size()
                    + " function classes, these were never called successfully.\n\n"
                    + unjudged.entrySet().stream()
                            .map(each -> "- " + each.getKey().id() + ": "
                                    + each.getValue().stream().collect(joining("`, `", "`", "`.\n")))
                            .collect(joining());
            Files.writeString(PAGE, page);
        }

        Set<String> documented = ROW.matcher(page)
                .results()
                .map(row -> row.group(1) + " " + row.group(2))
                .collect(Collectors.toSet());
        assertThat(found.entrySet())
                .filteredOn(finding -> !documented.contains(finding.getKey()))
                .isEmpty();
        // A race between threads does not show on every run.
        assertThat(found.size()).isGreaterThan(documented.size() * 95 / 100);
    }

    @TestFactory
    Stream<? extends DynamicNode> theBugsShowInSql() {
        return SqlTestFiles.in("src/test/resources/hive-bugs");
    }

    /** Each class, under the first of its names. */
    private static Map<Class<?>, String> builtIns() {
        Embedding.prepare();
        Map<Class<?>, String> functions = new LinkedHashMap<>();
        for (String name : new TreeSet<>(FunctionRegistry.getFunctionNames())) {
            try {
                Class<?> function = FunctionRegistry.getFunctionInfo(name).getFunctionClass();
                if (function != null && Subject.kindOf(function).isPresent()) {
                    functions.putIfAbsent(function, name);
                }
            } catch (SemanticException e) {
                throw new IllegalStateException(e);
            }
        }
        return functions;
    }

    private static String row(String name, Finding finding) {
        StackTraceElement line = finding.location();
        String evidence = finding.evidence()
                .replaceAll("(?<![\\w'/@.])([a-z0-9]+\\.){2,}(?=[A-Z])", "")
                .replaceAll("(?<=NullPointerException): Cannot .*", "");
        return "| " + finding.fault().id() + " | `" + cell(name) + "` | "
                + (finding.input() == null ? "" : "`" + cell(finding.input()) + "`") + " | "
                + cell(evidence).replace("<", "\\<")
                + (line == null ? "" : " (" + line.getFileName() + ":" + line.getLineNumber() + ")") + " |\n";
    }

    private static String cell(String text) {
        return text.replace("|", "\\|").replace('`', '\'');
    }
}
