package dev.udfkit.engine.exec;

/** Makes the engine's threads. */
public final class Threads {
    /** Hive recurses once for each term of a long expression. Only the part of a stack that is used takes memory. */
    private static final long STACK_BYTES = 128L << 20;

    private Threads() {}

    public static Thread create(String name, Runnable body) {
        Thread thread = new Thread(null, body, name, STACK_BYTES, false);
        thread.setDaemon(true);
        return thread;
    }
}
