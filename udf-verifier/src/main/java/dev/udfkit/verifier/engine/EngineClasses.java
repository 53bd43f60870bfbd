package dev.udfkit.verifier.engine;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** The classes on one engine's class path. Fetches each library when a class in one of its packages is first asked for. */
public final class EngineClasses implements Closeable {
    private final EngineSpec engine;
    private final LibraryResolver resolver;
    private final List<Path> ownClassPath;
    private final Map<String, List<Source>> byPackage = new HashMap<>();
    private final List<ZipFile> open = new ArrayList<>();

    /** A class that the engine supplies. */
    public static final class Supplied {
        private final Source source;
        private final @Nullable ZipEntry entry;

        private Supplied(Source source, @Nullable ZipEntry entry) {
            this.source = source;
            this.entry = entry;
        }

        public Library library() {
            return source.library;
        }

        /** False if the library has the package of the class, but could not be fetched. */
        public boolean isCertain() {
            return entry != null;
        }

        /** Null if it is not certain. */
        public byte @Nullable [] read() {
            if (source.zip == null || entry == null) {
                return null;
            }
            try (InputStream in = source.zip.getInputStream(entry)) {
                return in.readAllBytes();
            } catch (IOException e) {
                throw new UncheckedIOException(new IOException("cannot read " + source.zip.getName() + ": " + e, e));
            }
        }

        /** The library's file, if it was fetched because udfkit's own engine lacks it. */
        public Optional<Path> fetchedFile() {
            return source.own == null && source.zip != null
                    ? Optional.of(Path.of(source.zip.getName()))
                    : Optional.empty();
        }
    }

    private static final class Source {
        final Library library;
        final @Nullable Path own;

        @Nullable
        ZipFile zip;

        boolean unavailable;

        Source(Library library, @Nullable Path own) {
            this.library = library;
            this.own = own;
        }
    }

    /** @param ownClassPath udfkit's jars, which stand for those of the bundled engine so that it needs no network */
    public EngineClasses(EngineSpec engine, LibraryResolver resolver, List<Path> ownClassPath) {
        this.engine = engine;
        this.resolver = resolver;
        this.ownClassPath = engine.id().equals(EngineSpec.BUNDLED) ? ownClassPath : List.of();
        for (Library library : engine.libraries()) {
            Source source = new Source(library, ownCopyOf(library));
            library.packages()
                    .forEach(name -> byPackage
                            .computeIfAbsent(name, key -> new ArrayList<>())
                            .add(source));
        }
    }

    /** The first library that has the class, as the engine's class loader would find it. */
    public @Nullable Supplied find(String name) {
        List<Source> sources = byPackage.getOrDefault(Library.packageKey(name), List.of());
        Supplied own =
                search(sources.stream().filter(source -> source.own != null).toList(), name);
        if (own != null || sources.stream().anyMatch(source -> source.own != null && hasPackage(source, name))) {
            return own;
        }
        return search(sources.stream().filter(source -> source.own == null).toList(), name);
    }

    /** The packages of the libraries that udfkit's own engine has, as {@link Library#packageKey} gives them. */
    public Set<String> ownPackages() {
        return byPackage.entrySet().stream()
                .filter(entry -> entry.getValue().stream().anyMatch(source -> source.own != null))
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
    }

    private @Nullable Supplied search(List<Source> sources, String name) {
        Supplied unseen = null;
        for (Source source : sources) {
            ZipFile zip = zipOf(source);
            ZipEntry entry = zip == null ? null : zip.getEntry(name + ".class");
            if (entry != null) {
                return new Supplied(source, entry);
            }
            if (zip == null && unseen == null) {
                unseen = new Supplied(source, null);
            }
        }
        return unseen;
    }

    private boolean hasPackage(Source source, String name) {
        ZipFile zip = zipOf(source);
        return zip != null && zip.getEntry(name.substring(0, name.lastIndexOf('/') + 1)) != null;
    }

    private @Nullable ZipFile zipOf(Source source) {
        if (source.zip == null && !source.unavailable) {
            try {
                source.zip = new ZipFile((source.own != null ? source.own : resolver.resolve(source.library)).toFile());
                open.add(source.zip);
            } catch (IOException e) {
                if (ownClassPath.isEmpty()) {
                    throw new UncheckedIOException(new IOException(
                            "cannot fetch " + source.library + ", which " + engine.id() + " ships: " + e.getMessage(),
                            e));
                }
                source.unavailable = true;
            }
        }
        return source.zip;
    }

    private @Nullable Path ownCopyOf(Library library) {
        // The bundled engine has a later Hadoop and SLF4J. Any other library counts only in the version that Hive
        // ships.
        boolean anyVersion = library.group().startsWith("org.apache.hadoop")
                || library.group().equals("org.slf4j");
        Pattern file = Pattern.compile(Pattern.quote(library.artifact() + "-")
                + (anyVersion ? "\\d.*" : Pattern.quote(library.version())) + "\\.jar");
        return ownClassPath.stream()
                .filter(path -> file.matcher(String.valueOf(path.getFileName())).matches())
                .findFirst()
                .orElse(null);
    }

    @Override
    public void close() throws IOException {
        for (ZipFile zip : open) {
            zip.close();
        }
    }
}
