package dev.udfkit.index;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The functions of one jar, sorted by name. */
public record FunctionIndex(int version, List<FunctionEntry> functions) {
    public static final String RESOURCE = "META-INF/udfkit/index.json";
    public static final String REGISTER_SCRIPT = "META-INF/udfkit/register.sql";

    private static final int VERSION = 1;
    private static final ObjectMapper JSON =
            new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

    public static FunctionIndex of(List<FunctionEntry> functions) {
        return new FunctionIndex(
                VERSION,
                functions.stream()
                        .sorted(Comparator.comparing(FunctionEntry::name))
                        .toList());
    }

    /** Reads the index of one jar or one folder of classes; empty if it has none. */
    public static Optional<FunctionIndex> in(Path jarOrFolder) throws IOException {
        if (Files.isDirectory(jarOrFolder)) {
            Path file = jarOrFolder.resolve(RESOURCE);
            return Files.exists(file) ? Optional.of(read(Files.newInputStream(file))) : Optional.empty();
        }
        try (ZipFile jar = new ZipFile(jarOrFolder.toFile())) {
            ZipEntry entry = jar.getEntry(RESOURCE);
            return entry == null ? Optional.empty() : Optional.of(read(jar.getInputStream(entry)));
        }
    }

    /** Reads an index and closes the stream. */
    public static FunctionIndex read(InputStream in) throws IOException {
        try (in) {
            JsonNode tree = JSON.readTree(in);
            int version = tree.path("version").asInt();
            if (version > VERSION) {
                throw new IOException(RESOURCE + " has format " + version + ", which needs a newer udfkit");
            }
            if (version < 1 || !tree.path("functions").isArray()) {
                throw new IOException(RESOURCE + " is damaged: it lacks a version or a list of functions");
            }
            return JSON.treeToValue(tree, FunctionIndex.class);
        } catch (JacksonException e) {
            throw new IOException(RESOURCE + " is damaged: " + e.getOriginalMessage(), e);
        }
    }

    /** The same text on every platform. */
    public String toJson() throws IOException {
        DefaultPrettyPrinter printer = new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n"));
        return JSON.writer(printer).writeValueAsString(this) + "\n";
    }
}
