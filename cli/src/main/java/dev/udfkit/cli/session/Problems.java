package dev.udfkit.cli.session;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.regex.Pattern;

/** Words for what went wrong. */
public final class Problems {
    private static final Pattern PASSWORD = Pattern.compile("(?i)((?:password|passwd|secret|token|jwt)\\s*=)[^;\\n]+");

    private Problems() {}

    public static String cannotRead(Object file, IOException e) {
        String reason = e instanceof NoSuchFileException
                ? "there is no such file"
                : e instanceof AccessDeniedException ? "permission is denied" : e.getMessage();
        return "Cannot read " + file + ": " + reason + ".";
    }

    /** Hides each password that the text assigns, as a JDBC URL does. */
    public static String withoutPasswords(String text) {
        return PASSWORD.matcher(text).replaceAll("$1***");
    }
}
