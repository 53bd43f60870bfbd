package dev.udfkit.cli;

import dev.udfkit.verifier.engine.Library;
import dev.udfkit.verifier.engine.LibraryResolver;
import eu.maveniverse.maven.mima.context.Context;
import eu.maveniverse.maven.mima.context.ContextOverrides;
import eu.maveniverse.maven.mima.runtime.standalonestatic.StandaloneStaticRuntime;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.resolution.ArtifactRequest;
import org.eclipse.aether.resolution.ArtifactResolutionException;
import org.jspecify.annotations.Nullable;

/** Fetches libraries as Maven would: with the user's mirrors, proxies and credentials, into their local repository. */
final class MavenLibraries implements LibraryResolver, AutoCloseable {
    private final boolean offline;
    private final Consumer<String> progress;
    private @Nullable Context maven;

    MavenLibraries(boolean offline, Consumer<String> progress) {
        this.offline = offline;
        this.progress = progress;
    }

    @Override
    public Path resolve(Library library) throws IOException {
        progress.accept("fetching " + library);
        DefaultArtifact artifact = new DefaultArtifact(library.coordinates());
        try {
            if (maven == null) {
                ContextOverrides.Builder settings = ContextOverrides.create().withUserSettings(true);
                maven = new StandaloneStaticRuntime().create((offline ? settings.offline(true) : settings).build());
            }
            return maven.repositorySystem()
                    .resolveArtifact(
                            maven.repositorySystemSession(),
                            new ArtifactRequest(artifact, maven.remoteRepositories(), null))
                    .getArtifact()
                    .getFile()
                    .toPath();
        } catch (ArtifactResolutionException | IllegalStateException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    @Override
    public void close() {
        if (maven != null) {
            maven.close();
        }
    }
}
