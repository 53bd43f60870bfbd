package dev.udfkit.verifier.jar;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.jar.JarFile;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/** A jar that is whole and within the limits. Class names here are in internal form, with slashes. */
public final class Archive implements Closeable {
    public static final int MAX_ENTRIES = 200_000;
    public static final long MAX_UNPACKED_BYTES = 1L << 30;

    /** For the entries that are read into memory: classes, scripts, service files and the index. */
    public static final int MAX_ENTRY_BYTES = 32 << 20;

    private static final Pattern VERSIONED = Pattern.compile("META-INF/versions/(\\d{1,3})/(.+)\\.class");

    private final Path path;
    private final JarFile zip;
    private final List<String> entries = new ArrayList<>();
    private final Map<String, NavigableMap<Integer, String>> versionedClasses = new HashMap<>();

    private Archive(Path path, JarFile zip) {
        this.path = path;
        this.zip = zip;
    }

    /** Fails with a message for the user if this is no jar that can be judged. */
    public static Archive open(Path path) throws IOException {
        if (!Files.isRegularFile(path)) {
            throw new IOException(
                    path + (Files.exists(path) ? " is not a file; give the packaged jar" : " does not exist"));
        }
        if (Files.size(path) == 0) {
            throw new IOException(path + " is empty, so it is not a jar");
        }
        if (Files.size(path) > MAX_UNPACKED_BYTES) {
            throw tooLarge(path);
        }
        Archive archive;
        try {
            archive = new Archive(path, new JarFile(path.toFile(), false));
        } catch (ZipException e) {
            String problem =
                    startsAsZip(path) ? " is a truncated or damaged jar: " : " is not a jar (no zip archive): ";
            throw new IOException(path + problem + e.getMessage(), e);
        }
        try {
            archive.list();
            return archive;
        } catch (IOException e) {
            archive.close();
            throw e;
        }
    }

    private void list() throws IOException {
        if (zip.size() > MAX_ENTRIES) {
            throw new IOException(String.format(
                    Locale.ROOT, "%s has %,d entries, over the limit of %,d", path, zip.size(), MAX_ENTRIES));
        }
        long unpacked = 0;
        for (ZipEntry entry : zip.stream().toList()) {
            unpacked += Math.min(entry.getSize(), MAX_UNPACKED_BYTES + 1);
            if (!entry.isDirectory()) {
                entries.add(entry.getName());
            }
        }
        if (unpacked > MAX_UNPACKED_BYTES) {
            throw tooLarge(path);
        }
        entries.sort(null);
        if (zip.isMultiRelease()) {
            for (String entry : entries) {
                Matcher versioned = VERSIONED.matcher(entry);
                if (versioned.matches()) {
                    versionedClasses
                            .computeIfAbsent(versioned.group(2), name -> new TreeMap<>())
                            .put(Integer.parseInt(versioned.group(1)), entry);
                }
            }
        }
    }

    public Path path() {
        return path;
    }

    /** Every file, sorted. */
    public List<String> entries() {
        return entries;
    }

    /** The classes that every Java level sees, sorted. */
    public List<String> classNames() {
        return entries.stream()
                .filter(name ->
                        name.endsWith(".class") && !name.startsWith("META-INF/") && !name.endsWith("-info.class"))
                .map(name -> name.substring(0, name.length() - ".class".length()))
                .toList();
    }

    public boolean hasClass(String name) {
        return zip.getEntry(name + ".class") != null;
    }

    /** The copy of a class that a JVM of the given level would load. */
    public byte @Nullable [] readClass(String name, int java) {
        NavigableMap<Integer, String> versions = versionedClasses.get(name);
        Map.Entry<Integer, String> versioned = versions == null || java < 9 ? null : versions.floorEntry(java);
        return read(versioned == null ? name + ".class" : versioned.getValue());
    }

    public byte @Nullable [] read(String name) {
        ZipEntry entry = zip.getEntry(name);
        if (entry == null) {
            return null;
        }
        if (entry.getSize() > MAX_ENTRY_BYTES) {
            throw new UncheckedIOException(new IOException(
                    path + " holds " + name + ", which is over the size limit of " + (MAX_ENTRY_BYTES >> 20) + " MiB"));
        }
        try (InputStream in = zip.getInputStream(entry)) {
            byte[] bytes = in.readNBytes((int) entry.getSize());
            CRC32 checksum = new CRC32();
            checksum.update(bytes);
            if (checksum.getValue() != entry.getCrc() || in.read() >= 0) {
                throw new ZipException("its size or checksum is wrong");
            }
            return bytes;
        } catch (IOException e) {
            throw new UncheckedIOException(
                    new IOException(path + " is a damaged jar: cannot read " + name + ": " + e.getMessage(), e));
        }
    }

    private static boolean startsAsZip(Path path) throws IOException {
        try (InputStream in = Files.newInputStream(path)) {
            return in.read() == 'P' && in.read() == 'K';
        }
    }

    private static IOException tooLarge(Path path) {
        return new IOException(path + " is over the size limit of " + (MAX_UNPACKED_BYTES >> 30) + " GiB unpacked");
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
