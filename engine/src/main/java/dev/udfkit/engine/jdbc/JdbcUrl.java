package dev.udfkit.engine.jdbc;

import dev.udfkit.engine.EngineOptions;
import dev.udfkit.engine.SqlException;
import dev.udfkit.engine.files.FileTable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/**
 * What a client asks for, in the URL or in properties. The keys are the options of {@code udfkit sql}.
 *
 * @param engineName shared by the connections that give it; empty for an engine of one's own
 */
record JdbcUrl(String text, String engineName, List<Map.Entry<String, String>> settings) {
    static final String PREFIX = "jdbc:udfkit:";

    /** One that ends in a dot takes a name after it. */
    static final List<String> KEYS =
            List.of("jar", "init", "allow-write", "map.", "table.", "table-option.", "hivevar.", "hiveconf.");

    static JdbcUrl parse(String url, @Nullable Properties properties) {
        String name = "";
        List<Map.Entry<String, String>> settings = new ArrayList<>();
        // Tools pass properties of their own, such as a user, so only the URL is held to the known keys.
        if (properties != null) {
            properties.stringPropertyNames().stream()
                    .filter(key -> isKnown(key) && !properties.getProperty(key).isEmpty())
                    .sorted()
                    .forEach(key -> settings.add(Map.entry(key, properties.getProperty(key))));
        }
        String[] parts = url.substring(PREFIX.length()).split(";", -1);
        for (int i = 0; i < parts.length; i++) {
            String[] pair = parts[i].split("=", 2);
            if (pair.length == 2 && isKnown(pair[0])) {
                settings.add(Map.entry(pair[0], pair[1]));
            } else if (i == 0 && parts[i].matches("[\\w-]*")) {
                name = parts[i];
            } else if (!parts[i].isEmpty()) {
                throw new SqlException(
                        SqlException.Kind.CONNECTION,
                        "Cannot read '" + pair[0] + "' in the URL. Write " + PREFIX + "[NAME][;KEY=VALUE]..., with the"
                                + " keys " + String.join(", ", KEYS).replace(".", ".NAME") + ".");
            }
        }
        return new JdbcUrl(url, name, settings);
    }

    private static boolean isKnown(String key) {
        return KEYS.stream().anyMatch(known -> known.endsWith(".") ? key.startsWith(known) : key.equals(known));
    }

    EngineOptions engineOptions() {
        EngineOptions options = EngineOptions.defaults();
        for (Path folder : paths("allow-write")) {
            options = options.allowWrite(folder);
        }
        for (Map.Entry<String, String> prefix : named("map.").entrySet()) {
            options = options.map(prefix.getKey(), Path.of(prefix.getValue()));
        }
        for (Map.Entry<String, String> variable : named("hivevar.").entrySet()) {
            options = options.variable(variable.getKey(), variable.getValue());
        }
        for (Map.Entry<String, String> setting : named("hiveconf.").entrySet()) {
            options = options.set(setting.getKey(), setting.getValue());
        }
        return options;
    }

    List<FileTable> tables() {
        Map<String, String> files = named("table.");
        for (String option : named("table-option.").keySet()) {
            if (files.keySet().stream().noneMatch(name -> option.startsWith(name + "."))) {
                throw new SqlException(SqlException.Kind.CONNECTION, "table-option." + option + " names no table.");
            }
        }
        return files.entrySet().stream()
                .map(table -> new FileTable(
                        table.getKey(), Path.of(table.getValue()), named("table-option." + table.getKey() + ".")))
                .toList();
    }

    List<Path> paths(String key) {
        return settings.stream()
                .filter(setting -> setting.getKey().equals(key))
                .map(setting -> Path.of(setting.getValue()))
                .toList();
    }

    private Map<String, String> named(String prefix) {
        Map<String, String> values = new LinkedHashMap<>();
        settings.stream()
                .filter(setting -> setting.getKey().startsWith(prefix))
                .forEach(setting -> values.put(setting.getKey().substring(prefix.length()), setting.getValue()));
        return values;
    }
}
