package dev.udfkit.engine.fs;

import dev.udfkit.engine.EngineOptions;
import dev.udfkit.engine.SqlException;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Decides which local file a path means, and whether a session may change it. */
public final class FileGuard {
    private final List<Path> writable;
    private final Map<String, Path> mappedPrefixes;
    private final Consumer<SqlException> onRefusal;
    private final BooleanSupplier dropping;

    /** The listener is told of each refusal, since Hive swallows some of them */
    public FileGuard(
            Path engineFolder, EngineOptions options, Consumer<SqlException> onRefusal, BooleanSupplier dropping) {
        this.writable = Stream.concat(Stream.of(engineFolder), options.writableFolders().stream())
                .map(FileGuard::real)
                .toList();
        this.mappedPrefixes = options.mappedPrefixes();
        this.onRefusal = onRefusal;
        this.dropping = dropping;
    }

    /** The file that stands for a qualified URI; the longest mapped prefix wins. */
    public Path locate(URI uri) throws IOException {
        boolean local = "file".equals(uri.getScheme());
        String path = uri.normalize().getPath();
        String name = local ? path : uri.getScheme() + "://" + Objects.toString(uri.getAuthority(), "") + path;
        Path found = null;
        int longest = -1;
        for (Map.Entry<String, Path> mapping : mappedPrefixes.entrySet()) {
            String prefix = mapping.getKey().replaceFirst("^file:(//)?", "").replaceFirst("/$", "");
            if (prefix.length() > longest && (name + "/").startsWith(prefix + "/")) {
                longest = prefix.length();
                found = Path.of(mapping.getValue().toAbsolutePath().toString(), name.substring(longest));
            }
        }
        if (found != null) {
            return found;
        }
        if (local) {
            return new File(path).toPath();
        }
        throw refuse(name + " is not on this machine. Send it to a local folder with --map URI_PREFIX=DIR.");
    }

    /** Refuses unless the file may be created, changed or removed. */
    public Path checkWritable(Path file) throws IOException {
        if (!isWritable(file) && !isRowSpill(file)) {
            throw refuse("This would change " + file + ", which is outside the engine's own folder. Allow that with"
                    + " --allow-write DIR.");
        }
        return file;
    }

    /** A drop leaves protected files behind. Hive deletes them after it has changed the catalog, too late for a refusal. */
    boolean leavesBehind(Path file) {
        return dropping.getAsBoolean() && !isWritable(file);
    }

    /** Both a link and what it leads to must lie in a writable folder. */
    private boolean isWritable(Path file) {
        Path parent = file.getParent();
        return isInside(real(file)) && (!Files.isSymbolicLink(file) || (parent != null && isInside(real(parent))));
    }

    /** Hive spills large groups of a join or window to a folder that it has just made in java.io.tmpdir, and removes. */
    private static boolean isRowSpill(Path file) {
        Path temporary = real(Path.of(System.getProperty("java.io.tmpdir")));
        Path real = real(file);
        return real.startsWith(temporary)
                && temporary.relativize(real).getName(0).toString().matches("hive-rowcontainer\\d+");
    }

    private boolean isInside(Path real) {
        return writable.stream().anyMatch(real::startsWith);
    }

    private IOException refuse(String sentence) {
        SqlException refusal = new SqlException(SqlException.Kind.REFUSED, sentence);
        onRefusal.accept(refusal);
        return new IOException(sentence, refusal);
    }

    /** Follows links, even where the last names do not exist yet. */
    private static Path real(Path file) {
        Path absolute = file.toAbsolutePath();
        try {
            if (Files.exists(absolute)) {
                return absolute.toRealPath();
            }
            Path parent = absolute.getParent();
            if (parent == null) {
                return absolute;
            }
            // A link that dangles or loops leads nowhere that is known to be safe.
            return Files.isSymbolicLink(absolute)
                    ? Objects.requireNonNull(absolute.getRoot())
                    : real(parent).resolve(absolute.getFileName()).normalize();
        } catch (IOException e) {
            // Another session removed it between the two looks.
            return Files.exists(absolute) ? Objects.requireNonNull(absolute.getRoot()) : real(absolute);
        }
    }
}
