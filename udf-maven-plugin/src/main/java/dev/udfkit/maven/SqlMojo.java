package dev.udfkit.maven;

import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javax.inject.Inject;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.resolution.DependencyRequest;
import org.eclipse.aether.resolution.DependencyResolutionException;
import org.jspecify.annotations.Nullable;

/** Runs a script, or opens the shell, with the functions of the project's jar registered. */
@Mojo(name = "sql", threadSafe = true)
public final class SqlMojo extends FetchingMojo {
    /** The script to run. With neither this nor sql, the shell opens. */
    @Parameter(property = "udf.script")
    private @Nullable File script;

    /** The statements to run. */
    @Parameter(property = "udf.sql")
    private @Nullable String sql;

    /** More options of udfkit sql, such as --hivevar=day=2024-01-01. */
    @Parameter(property = "udf.arguments")
    private List<String> arguments = List.of();

    /** Skips this goal. */
    @Parameter(property = "udf.sql.skip", defaultValue = "false")
    private boolean skip;

    @Parameter(defaultValue = "${plugin.version}", readonly = true, required = true)
    private String version;

    @Inject
    public SqlMojo(RepositorySystem repositories) {
        super(repositories);
    }

    @Override
    boolean isSkipped() {
        return skip;
    }

    /** In a JVM of its own, which can take over the terminal and leaves nothing of Hive in Maven's. */
    @Override
    void run(Path packaged) throws IOException, MojoFailureException {
        ProcessBuilder builder = new ProcessBuilder(command(packaged))
                .directory(project.getBasedir())
                .inheritIO();
        builder.environment().put("CLASSPATH", commandClassPath());
        Process process = builder.start();
        try {
            if (process.waitFor() != 0) {
                throw new MojoFailureException("udfkit sql failed; its message is above.");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("udfkit sql was interrupted.");
        } finally {
            process.destroy();
        }
    }

    private List<String> command(Path packaged) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "--sun-misc-unsafe-memory-access=allow",
                "-Dudfkit.terminals=" + (opensShell() ? "in,out,err" : "")));
        command.addAll(List.of("dev.udfkit.cli.Main", "sql", "--jar", packaged.toString()));
        if (script != null) {
            command.addAll(List.of("-f", script.getPath()));
        }
        if (sql != null) {
            command.addAll(List.of("-e", sql));
        }
        command.addAll(arguments);
        return command;
    }

    @SuppressWarnings("SystemConsoleNull") // Only JDK 22 to 24 give a console where there is no terminal.
    private boolean opensShell() {
        return script == null && sql == null && System.console() != null;
    }

    /** Fetched only now, so that other goals do not pay for the shell. */
    private String commandClassPath() throws IOException {
        Dependency cli = new Dependency(new DefaultArtifact("dev.udfkit:udf-cli:" + version), "runtime");
        CollectRequest request = new CollectRequest(List.of(cli), List.of(), project.getRemotePluginRepositories());
        try {
            return repositories
                    .resolveDependencies(session, new DependencyRequest(request, null))
                    .getArtifactResults()
                    .stream()
                    .map(result -> result.getArtifact().getPath().toString())
                    .collect(Collectors.joining(File.pathSeparator));
        } catch (DependencyResolutionException e) {
            throw new IOException("Cannot fetch the udfkit command: " + e.getMessage(), e);
        }
    }
}
