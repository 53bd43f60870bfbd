package dev.udfkit.verifier.finding;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.udfkit.harness.report.Fault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The findings that a project already knows of. It holds no message or line, so edits and rebuilds leave it true. */
public final class Baseline {
    private static final int VERSION = 1;
    private static final ObjectMapper JSON = new ObjectMapper();

    private static final Set<String> FOUND_BY_LINKING = Stream.concat(
                    EnumSet.range(Fault.MISSING_DEPENDENCY, Fault.STALE_SIGNATURE).stream(),
                    Stream.of(Fault.NOT_CALLED_UNSAFE))
            .map(Fault::id)
            .collect(Collectors.toSet());

    private final Set<Entry> entries;

    record Entry(String className, String id, String severity, String engine, String subject) {
        static final Comparator<Entry> ORDER = Comparator.comparing(Entry::className)
                .thenComparing(Entry::id)
                .thenComparing(Entry::engine)
                .thenComparing(Entry::subject)
                .thenComparing(Entry::severity);
    }

    private Baseline(Set<Entry> entries) {
        this.entries = entries;
    }

    public static Baseline empty() {
        return new Baseline(Set.of());
    }

    public static Baseline of(List<Finding> findings) {
        Set<Entry> entries = new HashSet<>();
        findings.stream().flatMap(Baseline::entriesOf).forEach(entries::add);
        return new Baseline(entries);
    }

    /** An empty file is an empty baseline. */
    public static Baseline read(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new IOException("there is no baseline file " + file + "; update the baseline to create it");
        }
        JsonNode tree;
        try {
            tree = JSON.readTree(file.toFile());
        } catch (JacksonException e) {
            throw new IOException(file + " is not a udfkit baseline: " + e.getOriginalMessage(), e);
        }
        if (tree.isMissingNode()) {
            return empty();
        }
        int version = tree.path("udfkitBaseline").asInt();
        if (version > VERSION) {
            throw new IOException(file + " has format " + version + ", which needs a newer udfkit");
        }
        if (version < 1 || !tree.path("findings").isArray()) {
            throw new IOException(file + " is not a udfkit baseline: it lacks a version or a list of findings");
        }
        Set<Entry> entries = new HashSet<>();
        for (JsonNode entry : tree.path("findings")) {
            entries.add(new Entry(
                    entry.path("className").asText(),
                    entry.path("id").asText(),
                    entry.path("severity").asText(),
                    entry.path("engine").asText(),
                    entry.path("subject").asText()));
        }
        return new Baseline(entries);
    }

    /** False if the finding has spread to another engine or subject, or has become an error. */
    public boolean covers(Finding finding) {
        return entriesOf(finding).allMatch(entries::contains);
    }

    /**
     * Adds the entries of an earlier baseline that were not judged this time, and so are not known to be fixed.
     *
     * @param notRun the function classes that were only linked
     * @param compared whether the jar was compared with an earlier one
     */
    public Baseline keeping(Baseline earlier, List<String> judgedEngines, Set<String> notRun, boolean compared) {
        Set<Entry> all = new HashSet<>(entries);
        earlier.entries.stream()
                .filter(entry -> !judgedEngines.contains(entry.engine)
                        || (!compared && Changes.IDS.contains(entry.id))
                        || (notRun.contains(entry.className) && !FOUND_BY_LINKING.contains(entry.id)))
                .forEach(all::add);
        return new Baseline(all);
    }

    /** Writes one entry a line, sorted, so that a change reads well in a diff. */
    public void write(Path file) throws IOException {
        Set<Entry> sorted = new TreeSet<>(Entry.ORDER);
        sorted.addAll(entries);
        List<String> lines = new ArrayList<>();
        for (Entry entry : sorted) {
            lines.add("\n  " + JSON.writeValueAsString(entry));
        }
        Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        Files.createDirectories(target.resolveSibling(""));
        Path draft = target.resolveSibling(
                target.getFileName() + "." + ProcessHandle.current().pid() + ".tmp");
        Files.writeString(
                draft, "{\"udfkitBaseline\": " + VERSION + ", \"findings\": [" + String.join(",", lines) + "\n]}\n");
        Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    }

    private static Stream<Entry> entriesOf(Finding finding) {
        List<String> subjects = finding.subjects().isEmpty() ? List.of("") : finding.subjects();
        return finding.engines().stream()
                .flatMap(engine -> subjects.stream()
                        .map(subject ->
                                new Entry(finding.className(), finding.id(), finding.label(), engine, subject)));
    }
}
