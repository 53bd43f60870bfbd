package dev.udfkit.engine.fs;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** An engine's temporary folder, which goes on close or when the JVM exits. */
public final class EngineFolder implements AutoCloseable {
    private static final int ATTEMPTS = 20;

    private final Path path;
    private final Thread onExit = new Thread(this::delete, "udfkit-cleanup");

    public EngineFolder() {
        try {
            path = Files.createTempDirectory("udfkit-").toRealPath();
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot create a folder in " + System.getProperty("java.io.tmpdir"), e);
        }
        Runtime.getRuntime().addShutdownHook(onExit);
    }

    public Path path() {
        return path;
    }

    /** Tries again, since on Ctrl-C a statement may still be writing. */
    private void delete() {
        for (int attempt = 1; Files.exists(path); attempt++) {
            try {
                Folders.delete(path);
            } catch (IOException e) {
                if (attempt == ATTEMPTS) {
                    throw new UncheckedIOException(e);
                }
            }
        }
    }

    @Override
    public void close() {
        delete();
        try {
            Runtime.getRuntime().removeShutdownHook(onExit);
        } catch (IllegalStateException exiting) {
            // The hook finds nothing left to do.
        }
    }
}
