package dev.udfkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the README and the pages under docs/ to the code. */
class DocsTest {
    private static final Path ROOT = Path.of("..");
    private static final Pattern SAMPLE = Pattern.compile("(?ms)^ *```(?:java|sql)\\R(.*?)^ *```");
    private static final Pattern LINK = Pattern.compile("]\\((?![a-z]+:)([^)\\s]+)\\)");
    private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.+)");
    private static final Pattern MODULE = Pattern.compile("<module>(.+)</module>");

    @Test
    void eachSampleIsPartOfASourceThatTheBuildCompilesOrRuns() throws IOException {
        List<String> sources = new ArrayList<>();
        String pom = Files.readString(ROOT.resolve("pom.xml"));
        for (String module : find(MODULE, pom.substring(0, pom.indexOf("</modules>")))) {
            for (Path file : files(ROOT.resolve(module).resolve("src"), ".*\\.(java|sql)")) {
                sources.add(withoutSpace(Files.readString(file)));
            }
        }
        // HiveBuiltInsSuite runs this page itself.
        sources.add(withoutSpace(Files.readString(ROOT.resolve("docs/hive-bugs.md"))));
        List<String> strays = new ArrayList<>();
        for (Path page : pages()) {
            for (String sample : find(SAMPLE, Files.readString(page))) {
                String[] parts = withoutSpace(sample).split("\\.\\.\\.", -1);
                if (sources.stream().noneMatch(source -> holdsInOrder(source, parts))) {
                    strays.add(page + ":\n" + sample);
                }
            }
        }
        assertThat(strays).as("samples in no source, where ... is a gap").isEmpty();
    }

    @Test
    void eachRelativeLinkLeadsToAFileAndItsHeading() throws IOException {
        List<String> broken = new ArrayList<>();
        for (Path page : pages()) {
            for (String link : find(LINK, Files.readString(page))) {
                String[] parts = link.split("#", 2);
                Path file = parts[0].isEmpty() ? page : page.resolveSibling(parts[0]);
                if (!Files.exists(file) || (parts.length == 2 && !anchors(file).contains(parts[1]))) {
                    broken.add(page + ": " + link);
                }
            }
        }
        assertThat(broken).isEmpty();
    }

    private static List<Path> pages() throws IOException {
        List<Path> pages = new ArrayList<>(files(ROOT.resolve("docs"), ".*\\.md"));
        assertThat(pages).isNotEmpty();
        pages.add(ROOT.resolve("README.md"));
        return pages;
    }

    private static List<Path> files(Path folder, String name) throws IOException {
        try (Stream<Path> files = Files.exists(folder) ? Files.walk(folder) : Stream.empty()) {
            return files.filter(file -> file.toString().matches(name)).toList();
        }
    }

    private static List<String> anchors(Path page) throws IOException {
        return find(HEADING, Files.readString(page)).stream()
                .map(heading -> heading.toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\w -]", "")
                        .replace(' ', '-'))
                .toList();
    }

    private static List<String> find(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(match -> match.group(1)).toList();
    }

    private static String withoutSpace(String text) {
        return text.replaceAll("\\s+", "");
    }

    private static boolean holdsInOrder(String source, String[] parts) {
        int from = 0;
        for (String part : parts) {
            int at = source.indexOf(part, from);
            if (at < 0) {
                return false;
            }
            from = at + part.length();
        }
        return true;
    }
}
