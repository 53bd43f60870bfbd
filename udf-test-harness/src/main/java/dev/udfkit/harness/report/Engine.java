package dev.udfkit.harness.report;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;

/** An engine that a function may be deployed on. */
public enum Engine {
    HIVE_2_3,
    HIVE_3_1,
    HIVE_4_0,
    HIVE_4_1,
    HIVE_4_2,
    SPARK_3_5,
    SPARK_4_0,
    FLINK_1_20;

    /** Finds an engine by the name that {@code udfkit verify --engine} takes, such as {@code spark-4.0}. */
    public static Engine named(String name) {
        return Arrays.stream(values())
                .filter(engine -> engine.id().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("unknown engine '" + name + "'; the engines are "
                        + Arrays.stream(values()).map(Engine::id).collect(joining(", "))));
    }

    /** The engines whose names start with one of the prefixes. */
    public static Set<Engine> matching(String... prefixes) {
        Set<Engine> engines = EnumSet.allOf(Engine.class);
        engines.removeIf(engine -> Arrays.stream(prefixes).noneMatch(engine.id()::startsWith));
        return engines;
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT).replaceFirst("_", "-").replace('_', '.');
    }
}
