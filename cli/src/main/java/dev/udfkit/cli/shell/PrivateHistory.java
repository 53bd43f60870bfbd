package dev.udfkit.cli.shell;

import dev.udfkit.cli.session.Secrets;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.Map;
import org.jline.reader.impl.history.DefaultHistory;

/** A history that leaves out each entry that seems to hold a secret. */
final class PrivateHistory extends DefaultHistory {
    /** The file, in a folder that only its owner can open. */
    static Path file(Map<String, String> environment) throws IOException {
        String state = environment.getOrDefault("XDG_STATE_HOME", "");
        Path home = Path.of(environment.getOrDefault("HOME", System.getProperty("user.home")));
        Path folder = Files.createDirectories(state.isEmpty() ? home.resolve(".local/state") : Path.of(state))
                .resolve("udfkit");
        try {
            Files.createDirectory(
                    folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        } catch (FileAlreadyExistsException e) {
            // An earlier shell made it.
        }
        return folder.resolve("history");
    }

    @Override
    public void add(Instant time, String line) {
        if (!Secrets.appearIn(line)) {
            super.add(time, line);
        }
    }
}
