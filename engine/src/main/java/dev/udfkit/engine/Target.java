package dev.udfkit.engine;

/** Somewhere that runs HiveQL: the local engine, or a server. */
public interface Target extends AutoCloseable {
    /** Opens a session with settings and temporary functions of its own, over this target's catalog. */
    Session openSession();

    @Override
    void close();
}
