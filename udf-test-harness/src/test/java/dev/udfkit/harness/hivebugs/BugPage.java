package dev.udfkit.harness.hivebugs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What docs/hive-bugs.md states.
 *
 * @param unjudged the functions that no contract calls successfully
 */
record BugPage(List<Cause> causes, List<String> unjudged) {
    private static final Path FILE = Path.of("../docs/hive-bugs.md");
    private static final Pattern CODE = Pattern.compile("`([^`]+)`");
    private static final Pattern SQL = Pattern.compile("(?s)```sql\n(.*?)```");
    private static final Pattern JVM_OPTIONS = Pattern.compile("Start the JVM with `([^`]+)`");

    /** One section of the page. */
    record Cause(String title, List<String> faults, String setUp, List<String> jvmOptions, List<Bug> bugs) {}

    /** One function of a row. The query is empty if the bug is reproduced in Java. */
    record Bug(String function, String query, String gives) {}

    static BugPage read() throws IOException {
        List<String> sections = List.of(Files.readString(FILE).split("(?m)^#{2,3} ", -1));
        String tables = matches(SQL, sections.get(0)).get(0);
        List<Cause> causes = new ArrayList<>();
        List<String> unjudged = new ArrayList<>();
        for (String section : sections) {
            String heading = section.lines().findFirst().orElseThrow();
            if (heading.equals("Not judged")) {
                rows(section).forEach(row -> unjudged.addAll(matches(CODE, cell(row, "Functions"))));
            } else if (!rows(section).isEmpty()) {
                int colon = heading.lastIndexOf(':');
                causes.add(new Cause(
                        heading.substring(0, colon),
                        matches(CODE, heading.substring(colon)),
                        tables + String.join("", matches(SQL, section)),
                        matches(JVM_OPTIONS, section).stream()
                                .flatMap(options -> Arrays.stream(options.split(" ", -1)))
                                .toList(),
                        rows(section).stream()
                                .flatMap(row -> bugs(row).stream())
                                .toList()));
            }
        }
        return new BugPage(causes, unjudged);
    }

    private static List<Bug> bugs(Map<String, String> row) {
        String query = row.containsKey("Query")
                ? "SELECT " + matches(CODE, cell(row, "Query")).get(0)
                : "";
        return matches(CODE, cell(row, "Functions")).stream()
                .map(function -> new Bug(
                        function,
                        query.replace("$f(", "`" + function + "`(").replace("$f", function),
                        matches(CODE, cell(row, "Gives")).get(0)))
                .toList();
    }

    private static String cell(Map<String, String> row, String column) {
        return row.getOrDefault(column, "");
    }

    /** The rows of the section's table, by the names of its columns. */
    private static List<Map<String, String>> rows(String section) {
        List<List<String>> lines = section.lines()
                .filter(line -> line.startsWith("| "))
                .map(line -> List.of(line.substring(2, line.length() - 2).split(" \\| ", -1)))
                .toList();
        return lines.stream()
                .skip(1)
                .map(cells -> IntStream.range(0, cells.size())
                        .boxed()
                        .collect(Collectors.toMap(lines.get(0)::get, cells::get)))
                .toList();
    }

    private static List<String> matches(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(match -> match.group(1)).toList();
    }
}
