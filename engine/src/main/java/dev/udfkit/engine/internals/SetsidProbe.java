package dev.udfkit.engine.internals;

/** Hadoop's Shell class starts a child process as it loads, to learn whether setsid exists. */
public final class SetsidProbe {
    private SetsidProbe() {}

    static void install() {
        Redirects.method("org.apache.hadoop.util.Shell", "isSetsidSupported", SetsidProbe.class);
    }

    public static boolean isSetsidSupported() {
        return false;
    }
}
