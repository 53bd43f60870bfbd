package dev.udfkit.engine.jdbc;

import dev.udfkit.engine.Engine;
import dev.udfkit.engine.Script;
import dev.udfkit.engine.Session;
import dev.udfkit.engine.SqlException;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An engine that lives from its first connection to its last. */
final class OpenEngine {
    private static final Map<String, OpenEngine> BY_NAME = new HashMap<>();

    private final JdbcUrl url;
    private @Nullable Engine engine;

    /** Guarded by {@code BY_NAME}. */
    private int connections;

    private OpenEngine(JdbcUrl url) {
        this.url = url;
    }

    static Connection connect(JdbcUrl url) {
        OpenEngine open = acquire(url);
        try {
            return new EngineConnection(open.openSession(), url.text(), open::release).self();
        } catch (RuntimeException e) {
            open.release();
            throw e;
        }
    }

    private static OpenEngine acquire(JdbcUrl url) {
        synchronized (BY_NAME) {
            OpenEngine open = url.engineName().isEmpty()
                    ? new OpenEngine(url)
                    : BY_NAME.computeIfAbsent(url.engineName(), name -> new OpenEngine(url));
            if (!url.settings().isEmpty() && !url.settings().equals(open.url.settings())) {
                throw new SqlException(
                        SqlException.Kind.CONNECTION,
                        "The engine " + url.engineName() + " is open with other settings. Give the same ones, none, or"
                                + " another name.");
            }
            open.connections++;
            return open;
        }
    }

    /** Functions are temporary, so every session adds the jars; tables and scripts fill the catalog once. */
    private synchronized Session openSession() {
        Engine running = engine != null ? engine : Engine.open(url.engineOptions());
        try {
            Session session = running.openSession();
            url.paths("jar").forEach(session::addFunctions);
            if (engine == null) {
                url.tables().forEach(table -> table.create(session, running.folder()));
                url.paths("init").forEach(script -> run(script, session));
                engine = running;
            }
            return session;
        } finally {
            if (engine == null) {
                running.close();
            }
        }
    }

    private static void run(Path script, Session session) {
        try {
            Script.read(script)
                    .statements()
                    .forEach(statement -> session.execute(statement).drain());
        } catch (IOException e) {
            throw new SqlException(SqlException.Kind.CONNECTION, "Cannot read the script " + script + ": " + e, e);
        }
    }

    private void release() {
        synchronized (BY_NAME) {
            if (--connections > 0) {
                return;
            }
            BY_NAME.remove(url.engineName());
        }
        synchronized (this) {
            if (engine != null) {
                engine.close();
            }
        }
    }
}
