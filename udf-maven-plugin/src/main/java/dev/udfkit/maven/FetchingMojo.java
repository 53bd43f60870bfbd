package dev.udfkit.maven;

import org.apache.maven.plugins.annotations.Parameter;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.RepositorySystemSession;

/** A goal that fetches artifacts as it runs, through the build's own repositories and settings. */
abstract class FetchingMojo extends JarMojo {
    @Parameter(defaultValue = "${repositorySystemSession}", readonly = true, required = true)
    RepositorySystemSession session;

    final RepositorySystem repositories;

    FetchingMojo(RepositorySystem repositories) {
        this.repositories = repositories;
    }
}
