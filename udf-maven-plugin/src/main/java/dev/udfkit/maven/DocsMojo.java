package dev.udfkit.maven;

import dev.udfkit.index.FunctionIndex;
import dev.udfkit.verifier.docs.PermanentFunctions;
import dev.udfkit.verifier.docs.Reference;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Writes a reference page for the jar's functions in Markdown and HTML, and the DDL that makes them permanent. */
@Mojo(name = "docs", defaultPhase = LifecyclePhase.PACKAGE, threadSafe = true)
public final class DocsMojo extends JarMojo {
    /** The title of the page. */
    @Parameter(defaultValue = "${project.artifactId} ${project.version}")
    private String title;

    /** The database of the permanent functions. With jarUri, it gives create-functions.sql. */
    @Parameter(property = "udf.database")
    private @Nullable String database;

    /** Where the cluster finds the jar, such as hdfs:///udfs/my-udfs-1.0.jar. */
    @Parameter(property = "udf.jarUri")
    private @Nullable String jarUri;

    /** Where functions.md, functions.html and create-functions.sql go. */
    @Parameter(property = "udf.docsDirectory", defaultValue = "${project.build.directory}/udfkit")
    private File outputDirectory;

    /** Skips this goal. */
    @Parameter(property = "udf.docs.skip", defaultValue = "false")
    private boolean skip;

    public DocsMojo() {}

    @Override
    boolean isSkipped() {
        return skip;
    }

    @Override
    void run(Path packaged) throws IOException {
        if ((database == null) != (jarUri == null)) {
            throw new IllegalArgumentException("The DDL needs both udf.database and udf.jarUri.");
        }
        FunctionIndex index = FunctionIndex.in(packaged)
                .orElseThrow(() -> new IOException(packaged + " has no function index. Build it with udf-processor."));
        Path folder = Files.createDirectories(outputDirectory.toPath());
        if (database != null && jarUri != null) {
            Files.writeString(folder.resolve("create-functions.sql"), PermanentFunctions.ddl(index, database, jarUri));
        }
        Files.writeString(folder.resolve("functions.md"), Reference.markdown(title, index));
        Files.writeString(folder.resolve("functions.html"), Reference.html(title, index));
        getLog().info("Wrote the reference to " + folder);
    }
}
