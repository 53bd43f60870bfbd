package dev.udfkit.maven;

import dev.udfkit.verifier.Verifier;
import dev.udfkit.verifier.engine.Library;
import dev.udfkit.verifier.finding.Finding;
import dev.udfkit.verifier.report.Report;
import dev.udfkit.verifier.report.TextReport;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import javax.inject.Inject;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.resolution.ArtifactRequest;
import org.eclipse.aether.resolution.ArtifactResolutionException;
import org.jspecify.annotations.Nullable;

/** Links the packaged jar against each engine, and runs its examples and contracts. An error fails the build. */
@Mojo(
        name = "verify",
        defaultPhase = LifecyclePhase.VERIFY,
        requiresDependencyResolution = ResolutionScope.RUNTIME,
        threadSafe = true)
public final class VerifyMojo extends FetchingMojo {
    /** The engines that the jar is deployed on, such as hive-3.1 or spark-4.0. The default is hive-4.1. */
    @Parameter(property = "udf.engines")
    private List<String> engines = List.of();

    /** Other jars that are deployed with this one. */
    @Parameter(property = "udf.with")
    private List<File> deployedWith = List.of();

    /** A file of known findings, which do not fail the build. */
    @Parameter(property = "udf.baseline")
    private @Nullable File baseline;

    /** Writes the present findings to the baseline. */
    @Parameter(property = "udf.update", defaultValue = "false")
    private boolean update;

    /** An earlier jar. Removed functions, changed types and changed results are errors. */
    @Parameter(property = "udf.against")
    private @Nullable File against;

    /** Findings to accept, each with an id, a className and a reason. */
    @Parameter
    private List<Suppress> suppressions = List.of();

    /** Function classes to call although they can reach a socket, a process or a file write. */
    @Parameter(property = "udf.allowSideEffects")
    private List<String> allowSideEffects = List.of();

    /** Runs no code of the jar. */
    @Parameter(property = "udf.linkageOnly", defaultValue = "false")
    private boolean linkageOnly;

    /** The longest that one call may take, in seconds. */
    @Parameter(property = "udf.timeout", defaultValue = "" + Verifier.DEFAULT_TIMEOUT_SECONDS)
    private int timeout;

    /** Where verify.html and TEST-verify.xml go. */
    @Parameter(defaultValue = "${project.build.directory}/udfkit")
    private File reportDirectory;

    /** Skips this goal. */
    @Parameter(property = "udf.verify.skip", defaultValue = "false")
    private boolean skip;

    @Parameter(defaultValue = "${plugin.artifacts}", readonly = true, required = true)
    private List<Artifact> pluginArtifacts;

    @Inject
    public VerifyMojo(RepositorySystem repositories) {
        super(repositories);
    }

    @Override
    boolean isSkipped() {
        return skip;
    }

    @Override
    void run(Path packaged) throws IOException, MojoFailureException {
        Report report = Verifier.of(packaged)
                .engines(engines)
                .resolver(this::fetch)
                .classPath(filesOf(pluginArtifacts))
                .mergedFrom(filesOf(project.getArtifacts()).stream()
                        .filter(file ->
                                Files.isRegularFile(file) && file.toString().endsWith(".jar"))
                        .toList())
                .deployedWith(deployedWith.stream().map(File::toPath).toList())
                .baseline(baseline == null ? null : baseline.toPath(), update)
                .against(against == null ? null : against.toPath())
                .suppressing(suppressions.stream().map(Suppress::toSuppression).toList())
                .allowingSideEffects(allowSideEffects)
                .linkageOnly(linkageOnly)
                .timeout(Duration.ofSeconds(timeout))
                .progress(getLog()::debug)
                .verify();
        for (Finding finding : report.findings()) {
            TextReport.lines(finding).forEach(finding.isError() ? getLog()::error : getLog()::warn);
        }
        report.notes().forEach(getLog()::warn);
        Path html = reportDirectory.toPath().resolve("verify.html");
        report.write(html, html.resolveSibling("TEST-verify.xml"));
        if (!report.passed()) {
            throw new MojoFailureException(report.summary() + ". The findings are above, and in " + html);
        }
        getLog().info(report.summary());
    }

    private Path fetch(Library library) throws IOException {
        DefaultArtifact artifact = new DefaultArtifact(library.coordinates());
        try {
            return repositories
                    .resolveArtifact(
                            session, new ArtifactRequest(artifact, project.getRemoteProjectRepositories(), null))
                    .getArtifact()
                    .getPath();
        } catch (ArtifactResolutionException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    private static List<Path> filesOf(Collection<Artifact> artifacts) {
        return artifacts.stream().map(artifact -> artifact.getFile().toPath()).toList();
    }
}
