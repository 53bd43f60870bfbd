package dev.udfkit.verifier.engine;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** The JDK's classes at each Java level: the running JDK's own, or for an older level what {@code javac --release} reads. */
public final class JdkClasses implements Closeable {
    public static final int RUNNING = Runtime.version().feature();

    private final Map<Integer, Map<String, ZipEntry>> signaturesByLevel = new HashMap<>();
    private @Nullable ZipFile signatures;

    /** For a level past the running JDK's, the answer is the running JDK's. */
    public byte @Nullable [] read(String name, int level) {
        try {
            if (level >= RUNNING) {
                return readRunning(name);
            }
            ZipEntry entry = signaturesOf(level).get(name);
            if (entry == null) {
                return null;
            }
            try (InputStream in = signatures().getInputStream(entry)) {
                return in.readAllBytes();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The signatures of older levels leave out the JDK's internal classes, so their absence proves nothing. */
    public static boolean isUnlisted(String name, int level) {
        return level < RUNNING
                && (name.startsWith("sun/")
                        || name.startsWith("jdk/internal/")
                        || name.matches("com/sun/.*/internal/.*"));
    }

    private static byte @Nullable [] readRunning(String name) throws IOException {
        try (InputStream in = ClassLoader.getPlatformClassLoader().getResourceAsStream(name + ".class")) {
            return in == null ? null : in.readAllBytes();
        }
    }

    /** An entry is named LEVELS/MODULE/CLASS.sig, with one base-36 digit for each level that it holds for. */
    private Map<String, ZipEntry> signaturesOf(int level) throws IOException {
        Map<String, ZipEntry> known = signaturesByLevel.get(level);
        if (known != null) {
            return known;
        }
        char digit = Character.toUpperCase(Character.forDigit(level, Character.MAX_RADIX));
        Map<String, ZipEntry> entries = new HashMap<>();
        signatures().stream().forEach(entry -> {
            String[] parts = entry.getName().split("/", 3);
            if (parts.length == 3 && parts[0].indexOf(digit) >= 0 && parts[2].endsWith(".sig")) {
                entries.put(parts[2].substring(0, parts[2].length() - ".sig".length()), entry);
            }
        });
        if (entries.isEmpty()) {
            throw new IOException("this JDK does not describe Java " + level + "; run udfkit on an older one");
        }
        signaturesByLevel.put(level, entries);
        return entries;
    }

    private ZipFile signatures() throws IOException {
        if (signatures == null) {
            Path file = Path.of(System.getProperty("java.home"), "lib", "ct.sym");
            if (!Files.exists(file)) {
                throw new IOException("linking against an older Java needs a full JDK, and there is no " + file);
            }
            signatures = new ZipFile(file.toFile());
        }
        return signatures;
    }

    @Override
    public void close() throws IOException {
        if (signatures != null) {
            signatures.close();
        }
    }
}
