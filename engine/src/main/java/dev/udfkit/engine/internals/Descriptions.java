package dev.udfkit.engine.internals;

/**
 * Hive reads the annotations of each built-in function as it starts, only to log those with no description. That loads
 * every vectorized class that the annotations name, about a thousand.
 */
public final class Descriptions {
    private Descriptions() {}

    static void install() {
        Redirects.method("org.apache.hadoop.hive.ql.exec.Registry", "validateDescription", Descriptions.class);
    }

    public static void validateDescription(Object registry, Class<?> function) {}
}
