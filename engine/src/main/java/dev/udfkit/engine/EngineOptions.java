package dev.udfkit.engine;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How an engine is set up. Immutable: each method returns a changed copy.
 *
 * @param settings the Hive settings that each session starts with
 * @param variables the values of {@code ${hivevar:name}}
 * @param writableFolders the user's folders in which statements may create, change and delete files
 * @param mappedPrefixes the local folder that stands for each URI prefix
 * @param projectClasses unpackaged classes that sessions see, or null if they see only Hive and added jars
 * @param timeout the longest that a statement may run; zero for no limit
 */
public record EngineOptions(
        Map<String, String> settings,
        Map<String, String> variables,
        List<Path> writableFolders,
        Map<String, Path> mappedPrefixes,
        @Nullable ClassLoader projectClasses,
        Duration timeout) {

    public static EngineOptions defaults() {
        return new EngineOptions(Map.of(), Map.of(), List.of(), Map.of(), null, Duration.ZERO);
    }

    public EngineOptions set(String name, String value) {
        return new EngineOptions(
                with(settings, name, value), variables, writableFolders, mappedPrefixes, projectClasses, timeout);
    }

    public EngineOptions variable(String name, String value) {
        return new EngineOptions(
                settings, with(variables, name, value), writableFolders, mappedPrefixes, projectClasses, timeout);
    }

    public EngineOptions allowWrite(Path folder) {
        List<Path> folders = new ArrayList<>(writableFolders);
        folders.add(folder);
        return new EngineOptions(settings, variables, List.copyOf(folders), mappedPrefixes, projectClasses, timeout);
    }

    /** Sends a prefix such as {@code hdfs://nn/warehouse} to a local folder. */
    public EngineOptions map(String uriPrefix, Path folder) {
        return new EngineOptions(
                settings, variables, writableFolders, with(mappedPrefixes, uriPrefix, folder), projectClasses, timeout);
    }

    public EngineOptions withProjectClasses(ClassLoader classes) {
        return new EngineOptions(settings, variables, writableFolders, mappedPrefixes, classes, timeout);
    }

    public EngineOptions withTimeout(Duration limit) {
        return new EngineOptions(settings, variables, writableFolders, mappedPrefixes, projectClasses, limit);
    }

    private static <V> Map<String, V> with(Map<String, V> map, String key, V value) {
        Map<String, V> copy = new LinkedHashMap<>(map);
        copy.put(key, value);
        return Collections.unmodifiableMap(copy);
    }
}
