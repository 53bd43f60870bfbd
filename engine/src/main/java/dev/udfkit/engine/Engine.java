package dev.udfkit.engine;

import dev.udfkit.engine.catalog.Catalog;
import dev.udfkit.engine.exec.StageTasks;
import dev.udfkit.engine.fs.EngineFolder;
import dev.udfkit.engine.internals.CaseLocale;
import dev.udfkit.engine.internals.Embedding;
import dev.udfkit.engine.internals.PermanentFunctions;
import dev.udfkit.engine.session.HiveSession;
import dev.udfkit.engine.session.LocalSession;
import dev.udfkit.engine.session.Settings;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Hive's compiler and operators in this process, over a catalog in memory and a temporary folder. Engines share nothing;
 * the sessions of one engine share its tables and permanent functions.
 */
public final class Engine implements Target {
    private final EngineOptions options;
    private final EngineFolder folder = new EngineFolder();
    private final Catalog catalog;
    private final PermanentFunctions functions = new PermanentFunctions();
    private final Set<Session> sessions = ConcurrentHashMap.newKeySet();
    private int sessionCount;
    private boolean closed;

    private Engine(EngineOptions options) {
        this.options = options;
        this.catalog = new Catalog(folder.path().resolve("warehouse"));
    }

    /** Readies Hive in this JVM, as the first {@link #open} would. Call it early, on another thread, to start sooner. */
    public static void prepare() {
        CaseLocale.install();
        Embedding.prepare();
        StageTasks.install();
    }

    public static Engine open() {
        return open(EngineOptions.defaults());
    }

    public static Engine open(EngineOptions options) {
        prepare();
        return new Engine(options);
    }

    /** Whether the engine keeps its own value for a setting, whatever a script or a site file says. */
    public static boolean isPinned(String setting) {
        return Settings.isPinned(setting);
    }

    /** The engine's own folder, in which statements may write. It is deleted on close. */
    public Path folder() {
        return folder.path();
    }

    @Override
    public synchronized Session openSession() {
        if (closed) {
            throw new SqlException(SqlException.Kind.CONNECTION, "The engine is closed.");
        }
        Path sessionFolder = folder().resolve("session-" + ++sessionCount);
        Session session = new LocalSession(
                new HiveSession(folder(), sessionFolder, options, catalog, functions), sessions::remove);
        sessions.add(session);
        return session;
    }

    @Override
    public synchronized void close() {
        closed = true;
        try (folder) {
            sessions.forEach(Session::close);
        }
    }
}
