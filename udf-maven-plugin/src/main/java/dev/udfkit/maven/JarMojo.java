package dev.udfkit.maven;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** A goal that works on the project's packaged jar. */
abstract class JarMojo extends AbstractMojo {
    @Parameter(defaultValue = "${project}", readonly = true, required = true)
    MavenProject project;

    /** The jar to use, if it is not the project's main artifact. */
    @Parameter(property = "udf.jar")
    private @Nullable File jar;

    /** Skips every goal of this plugin. */
    @Parameter(property = "udf.skip", defaultValue = "false")
    private boolean skipAll;

    @Override
    public final void execute() throws MojoExecutionException, MojoFailureException {
        if (skipAll || isSkipped()) {
            getLog().info("Skipped.");
        } else if (jar != null || !project.getPackaging().equals("pom")) {
            try {
                run(packagedJar());
            } catch (IOException | IllegalArgumentException e) {
                throw new MojoExecutionException(e.getMessage(), e);
            }
        }
    }

    abstract boolean isSkipped();

    abstract void run(Path packaged) throws IOException, MojoFailureException;

    private Path packagedJar() throws IOException {
        File built = project.getArtifact().getFile();
        File file = jar != null
                ? jar
                : built != null && built.isFile()
                        ? built
                        : new File(
                                project.getBuild().getDirectory(),
                                project.getBuild().getFinalName() + ".jar");
        if (!file.exists()) {
            throw new IOException("There is no " + file + ". Run the package phase first.");
        }
        return file.toPath();
    }
}
