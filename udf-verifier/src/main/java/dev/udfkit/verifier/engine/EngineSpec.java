package dev.udfkit.verifier.engine;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * An engine that a jar may be deployed on.
 *
 * @param java the oldest Java that the engine runs on, unless the user names another
 * @param hive the version of Hive that it embeds
 */
public record EngineSpec(String id, int java, String hive, Set<Capability> capabilities) {
    /** The engine that udfkit itself runs. */
    public static final String BUNDLED = "hive-4.1";

    private static final Pattern NAME = Pattern.compile("(.+?)(?:@(8|9|[1-9]\\d))?");
    private static final List<EngineSpec> ALL = readAll();
    private static final Map<String, List<Library>> LIBRARIES = new ConcurrentHashMap<>();

    public enum Capability {
        /** Loads the classes that {@code @VectorizedExpressions} names. */
        VECTORIZES,
        /** Creates a function through a constructor that is not public. */
        OPENS_CONSTRUCTORS,
        /** Takes a library from the user's jar even if it has its own copy. */
        PREFERS_JAR_CLASSES,
        /** Passes every decimal as {@code decimal(38,18)}. */
        WIDENS_DECIMALS,
        /** Moves a timestamp when the session's zone is not the JVM's. */
        SHIFTS_TIMESTAMPS
    }

    public static List<EngineSpec> all() {
        return ALL;
    }

    /** Takes an id such as {@code spark-3.5}, or {@code spark-3.5@17} for a cluster that runs it on Java 17. */
    public static EngineSpec named(String name) {
        Matcher parts = NAME.matcher(name.strip());
        if (parts.matches()) {
            for (EngineSpec engine : ALL) {
                if (engine.id.equalsIgnoreCase(parts.group(1))) {
                    return parts.group(2) == null ? engine : engine.onJava(Integer.parseInt(parts.group(2)));
                }
            }
        }
        throw new IllegalArgumentException("unknown engine '" + name + "'; choose from "
                + ALL.stream().map(EngineSpec::id).collect(Collectors.joining(", ")));
    }

    public EngineSpec onJava(int level) {
        return new EngineSpec(id, level, hive, capabilities);
    }

    /** What {@link #named} takes to give this engine. */
    public String name() {
        return ALL.contains(this) ? id : id + "@" + java;
    }

    public boolean has(Capability capability) {
        return capabilities.contains(capability);
    }

    /** Its class path, in order. */
    public List<Library> libraries() {
        return LIBRARIES.computeIfAbsent(
                id,
                key -> resource(key + ".libraries").lines().map(Library::parse).toList());
    }

    private static List<EngineSpec> readAll() {
        try {
            return List.of(new ObjectMapper().readValue(resource("engines.json"), EngineSpec[].class));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(EngineSpec.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
