package dev.udfkit.cli.session;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;

/** Words for what went wrong. */
public final class Problems {
    private Problems() {}

    public static String cannotRead(Object file, IOException e) {
        String reason = e instanceof NoSuchFileException
                ? "there is no such file"
                : e instanceof AccessDeniedException ? "permission is denied" : e.getMessage();
        return "Cannot read " + file + ": " + reason + ".";
    }
}
