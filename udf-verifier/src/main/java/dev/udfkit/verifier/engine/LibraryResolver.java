package dev.udfkit.verifier.engine;

import java.io.IOException;
import java.nio.file.Path;

/** Fetches one jar, without its dependencies. The caller's build tool supplies this, with the user's settings. */
@FunctionalInterface
public interface LibraryResolver {
    /** Enough for the bundled engine. */
    LibraryResolver NONE = library -> {
        throw new IOException("no repository is set up");
    };

    Path resolve(Library library) throws IOException;
}
