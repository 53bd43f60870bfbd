package dev.udfkit.engine.fs;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Removes trees of files. */
public final class Folders {
    private Folders() {}

    /** Removes a file or a whole folder. A link is removed, never followed. */
    public static void delete(Path root) throws IOException {
        if (Files.isDirectory(root, LinkOption.NOFOLLOW_LINKS)) {
            try (DirectoryStream<Path> children = Files.newDirectoryStream(root)) {
                for (Path child : children) {
                    delete(child);
                }
            } catch (NoSuchFileException removedMeanwhile) {
                return;
            }
        }
        Files.deleteIfExists(root);
    }
}
