package dev.udfkit.cli.remote;

import dev.udfkit.cli.session.Secrets;
import dev.udfkit.engine.Session;
import dev.udfkit.engine.SqlException;
import dev.udfkit.engine.Target;
import java.net.UnknownHostException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A server, on which each session is a JDBC connection. */
public final class RemoteTarget implements Target {
    public static final String URL_PREFIX = "jdbc:hive2://";

    private final HiveDriver driver;
    private final Options options;
    private final Set<RemoteSession> sessions = ConcurrentHashMap.newKeySet();
    private volatile boolean closed;

    /** So that Ctrl-C leaves no query running on the server, and no scratch database. */
    private final Thread closeAtExit = new Thread(this::closeSessions);

    /**
     * How to reach the server, and set up its sessions.
     *
     * @param properties the driver's: the user, the password, settings and variables
     * @param jarUri where the server finds the jars: a folder or one jar; null if it shares this machine's files
     * @param scratch whether each session is confined to a new database, which is dropped at its end
     */
    public record Options(
            String url, Properties properties, @Nullable String jarUri, Duration timeout, boolean scratch) {}

    public RemoteTarget(HiveDriver driver, Options options) {
        this.driver = driver;
        this.options = options;
        Runtime.getRuntime().addShutdownHook(closeAtExit);
    }

    @Override
    public Session openSession() {
        RemoteSession session;
        try {
            session = new RemoteSession(driver, driver.connect(options.url(), options.properties()), options, sessions);
        } catch (SQLException | IllegalArgumentException e) {
            throw new SqlException(SqlException.Kind.CONNECTION, cannotConnect(e));
        }
        try {
            if (closed) {
                throw new SqlException(SqlException.Kind.CANCELLED, "The run was cancelled.");
            }
            if (options.scratch()) {
                session.enterScratchDatabase();
            }
            return session;
        } catch (RuntimeException e) {
            session.close();
            throw e;
        }
    }

    private String cannotConnect(Exception failure) {
        Throwable cause = failure;
        while (cause.getCause() != null) {
            cause = cause.getCause();
        }
        String reason =
                cause instanceof UnknownHostException ? "the host is unknown" : String.valueOf(cause.getMessage());
        String address = options.url().split("[;?#]", 2)[0];
        return Secrets.hide("Cannot connect to " + address + ": " + reason);
    }

    private void closeSessions() {
        closed = true;
        sessions.forEach(RemoteSession::abort);
    }

    @Override
    public void close() {
        closeSessions();
        try {
            Runtime.getRuntime().removeShutdownHook(closeAtExit);
        } catch (IllegalStateException exiting) {
            // The hook has started, and finds nothing left to close.
        }
    }
}
