package dev.udfkit.compatibility.host;

import java.io.File;
import java.util.function.Consumer;

/** An engine, embedded in this JVM. */
public interface Host {
    /** The system property that names the folder for all of the engine's files. */
    String FOLDER = "udfkit.host.folder";

    /** Opens a session over an empty catalog, lends it to the body, and closes it. */
    void session(Consumer<Statements> body) throws Exception;

    static String path(String name) {
        return new File(System.getProperty(FOLDER), name).getPath();
    }

    /** Runs the statements of one session. */
    interface Statements {
        Table execute(String sql) throws Exception;
    }
}
