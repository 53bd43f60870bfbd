package dev.udfkit.verifier;

import dev.udfkit.verifier.engine.EngineSpec;
import dev.udfkit.verifier.engine.LibraryResolver;
import dev.udfkit.verifier.finding.Baseline;
import dev.udfkit.verifier.finding.Suppression;
import dev.udfkit.verifier.report.Report;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Judges one packaged jar: {@code Verifier.of(jar).engines(List.of("spark-4.0")).verify()}. */
public final class Verifier {
    public static final int DEFAULT_TIMEOUT_SECONDS = 10;

    final Path jar;
    List<EngineSpec> engines = List.of(EngineSpec.named(EngineSpec.BUNDLED));
    LibraryResolver resolver = LibraryResolver.NONE;
    List<Path> classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
            .map(Path::of)
            .toList();
    List<Path> companions = List.of();
    List<Path> sources = List.of();
    Set<String> allowed = Set.of();
    boolean run = true;
    Duration timeout = Duration.ofSeconds(DEFAULT_TIMEOUT_SECONDS);
    Consumer<String> progress = step -> {};

    @Nullable
    Path earlier;

    private List<Suppression> suppressions = List.of();
    private @Nullable Path baseline;
    private boolean updateBaseline;

    private Verifier(Path jar) {
        this.jar = jar;
    }

    public static Verifier of(Path jar) {
        return new Verifier(jar);
    }

    /**
     * Names as {@link EngineSpec#named} takes them; none leaves the default, Hive 4.1.
     *
     * @throws IllegalArgumentException for an unknown name
     */
    public Verifier engines(Collection<String> names) {
        List<String> order = EngineSpec.all().stream().map(EngineSpec::id).toList();
        if (!names.isEmpty()) {
            engines = names.stream()
                    .map(EngineSpec::named)
                    .distinct()
                    .sorted(Comparator.<EngineSpec>comparingInt(engine -> order.indexOf(engine.id()))
                            .thenComparingInt(EngineSpec::java))
                    .toList();
        }
        return this;
    }

    /** Fetches the libraries of engines other than the bundled one. */
    public Verifier resolver(LibraryResolver libraries) {
        resolver = libraries;
        return this;
    }

    /** The verifier's own class path, where that is not the JVM's, as in a build plugin. */
    public Verifier classPath(List<Path> jars) {
        classPath = List.copyOf(jars);
        return this;
    }

    /** Other jars that are deployed with this one. */
    public Verifier deployedWith(List<Path> jars) {
        companions = List.copyOf(jars);
        return this;
    }

    /** The jars that the build merged into this one, whose service files it should have kept. */
    public Verifier mergedFrom(List<Path> jars) {
        sources = List.copyOf(jars);
        return this;
    }

    /** Also reports what has been removed or has changed since an earlier jar, unless that is null. */
    public Verifier against(@Nullable Path earlierJar) {
        earlier = earlierJar;
        return this;
    }

    /** Lets these function classes be called although they can reach a socket, a process or a file write. */
    public Verifier allowingSideEffects(Collection<String> classNames) {
        allowed = Set.copyOf(classNames);
        return this;
    }

    /** If true, no code of the jar is run. */
    public Verifier linkageOnly(boolean only) {
        run = !only;
        return this;
    }

    /** The longest that one call may take. */
    public Verifier timeout(Duration limit) {
        if (limit.isNegative() || limit.isZero()) {
            throw new IllegalArgumentException("the timeout must be more than zero");
        }
        timeout = limit;
        return this;
    }

    public Verifier suppressing(List<Suppression> accepted) {
        suppressions = List.copyOf(accepted);
        return this;
    }

    /** Counts only findings that the file lacks; with {@code update}, first writes the present findings to it. */
    public Verifier baseline(@Nullable Path file, boolean update) {
        if (update && file == null) {
            throw new IllegalArgumentException("there is no baseline to update: name its file");
        }
        baseline = file;
        updateBaseline = update;
        return this;
    }

    /** Is told of each step, from any thread. */
    public Verifier progress(Consumer<String> listener) {
        progress = listener;
        return this;
    }

    /**
     * Links the jar and runs its functions.
     *
     * @throws IOException with a message for the user, if the jar cannot be judged at all
     */
    public Report verify() throws IOException {
        // Read even when updating, so that a file which is no baseline is never overwritten.
        Baseline known = baseline == null || (updateBaseline && !Files.exists(baseline))
                ? Baseline.empty()
                : Baseline.read(baseline);
        Report report;
        try (Verification verification = new Verification(this)) {
            report = verification.run().suppressing(suppressions);
        } catch (UncheckedIOException e) {
            throw e.getCause() == null ? new IOException(e) : e.getCause();
        }
        if (updateBaseline && baseline != null) {
            Set<String> notRun = report.functions().stream()
                    .filter(judged -> !judged.exercise().skipped().isEmpty())
                    .map(judged -> judged.function().className())
                    .collect(Collectors.toSet());
            known = Baseline.of(report.findings()).keeping(known, report.engines(), notRun, earlier != null);
            known.write(baseline);
        }
        return report.beyond(known);
    }
}
