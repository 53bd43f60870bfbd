package dev.udfkit.processor.index;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Set;

/** Names that mean something to Hive 4.1. */
public final class HiveWords {
    private static final Set<String> BUILT_INS = load("built-in-functions.txt");
    private static final Set<String> KEYWORDS = load("keywords.txt");

    private HiveWords() {}

    public static boolean isBuiltIn(String name) {
        return BUILT_INS.contains(name);
    }

    static boolean isKeyword(String name) {
        return KEYWORDS.contains(name);
    }

    private static Set<String> load(String resource) {
        try (InputStream in = requireNonNull(HiveWords.class.getResourceAsStream(resource), resource)) {
            return Set.of(new String(in.readAllBytes(), UTF_8).strip().split("\\s+"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
