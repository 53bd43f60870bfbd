package dev.udfkit.cli.session;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.hadoop.conf.Configuration;

/** The settings that each session starts with, and the layer that gave each. A later layer covers an earlier one. */
public final class Settings {
    private final Predicate<String> pinned;
    private final Map<String, Given> given = new LinkedHashMap<>();

    record Given(String value, String layer) {}

    /** The predicate tells the names that the target keeps to itself. */
    public Settings(Predicate<String> pinned) {
        this.pinned = pinned;
    }

    /** Adds the {@code hive-site.xml} of a configuration folder, if it has one. */
    public void addFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            throw new IOException("UDFKIT_CONF_DIR is " + folder + ", which is not a folder");
        }
        Path site = folder.resolve("hive-site.xml");
        if (!Files.exists(site)) {
            return;
        }
        Configuration file = new Configuration(false);
        file.addResource(site.toUri().toURL());
        try {
            file.forEach(entry -> add(entry.getKey(), entry.getValue().strip(), site.toString()));
        } catch (RuntimeException e) {
            Throwable cause = e.getCause() == null ? e : e.getCause();
            throw new IOException(site + " is not a Hadoop configuration file: " + cause.getMessage(), e);
        }
    }

    public void add(String name, String value, String layer) {
        given.put(name, new Given(value, layer));
    }

    /** The values to hand to the target. */
    public Map<String, String> values() {
        Map<String, String> values = new LinkedHashMap<>();
        given.forEach((name, setting) -> {
            if (!isPinned(name)) {
                values.put(name, setting.value());
            }
        });
        return values;
    }

    public boolean isPinned(String name) {
        return pinned.test(name);
    }

    Set<String> names() {
        return given.keySet();
    }

    Optional<Given> find(String name) {
        return Optional.ofNullable(given.get(name));
    }
}
