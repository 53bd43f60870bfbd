package dev.udfkit.cli.session;

import dev.udfkit.engine.Session;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import org.jspecify.annotations.Nullable;

/** A jar that one session takes up again whenever it is rebuilt. */
final class WatchedJar {
    private final Path jar;
    private @Nullable Version added;

    private record Version(
            FileTime modified, long size, @Nullable Object file) {}

    WatchedJar(Path jar) {
        this.jar = jar;
    }

    /** If adding fails, as it does for a half-written jar, the next call tries again. */
    void addIfChanged(Session session) {
        Version now = version();
        if (added == null || (now != null && !now.equals(added))) {
            session.addFunctions(jar);
            added = now;
        }
    }

    /** Null while the jar is missing, as in the middle of a clean build. */
    private @Nullable Version version() {
        try {
            BasicFileAttributes file = Files.readAttributes(jar, BasicFileAttributes.class);
            return new Version(file.lastModifiedTime(), file.size(), file.fileKey());
        } catch (IOException e) {
            return null;
        }
    }
}
