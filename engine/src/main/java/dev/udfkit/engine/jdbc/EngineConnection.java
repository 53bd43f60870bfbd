package dev.udfkit.engine.jdbc;

import dev.udfkit.engine.Session;
import dev.udfkit.engine.SqlText;
import java.lang.reflect.Method;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A session as a JDBC connection. Every statement commits as it finishes. */
final class EngineConnection extends Partial<Connection> {
    private final Session session;
    private final String url;
    private final Runnable release;
    private final AtomicBoolean closed = new AtomicBoolean();
    private @Nullable Cursor streaming;
    private volatile @Nullable Object running;

    EngineConnection(Session session, String url, Runnable release) {
        super(Connection.class);
        this.session = session;
        this.url = url;
        this.release = release;
    }

    /** A session streams one result at a time, so the rest of an open one first moves to memory. */
    synchronized <R> R withSession(Function<Session, R> work) {
        if (streaming != null) {
            streaming.buffer();
            streaming = null;
        }
        return work.apply(session);
    }

    /** Runs SQL up to its first row. From then until other work starts, {@code owner} may cancel. */
    synchronized Cursor open(String sql, Object owner, long limit) {
        running = owner;
        Cursor cursor = withSession(session -> new Cursor(session.execute(sql), this, limit));
        streaming = cursor;
        return cursor;
    }

    @SuppressWarnings("ReferenceEquality")
    void cancel(Object owner) {
        if (running == owner) {
            session.cancel();
        }
    }

    @Override
    boolean usable() {
        return !closed.get();
    }

    @Override
    @Nullable
    Object otherwise(Method method, Object[] arguments) throws SQLException, ReflectiveOperationException {
        return switch (method.getName()) {
            case "getAutoCommit" -> true;
            case "isReadOnly" -> false;
            case "getTransactionIsolation" -> Connection.TRANSACTION_NONE;
            case "getNetworkTimeout" -> 0;
            case "getHoldability" -> ResultSet.HOLD_CURSORS_OVER_COMMIT;
            case "getTypeMap" -> Map.of();
            case "getClientInfo" -> arguments.length == 0 ? new Properties() : null;
            case "nativeSQL" -> arguments[0];
            case "getCatalog", "getWarnings" -> null;
            // Tools and pools call these on every connection, and none changes what a statement does.
            case "clearWarnings",
                    "commit",
                    "setAutoCommit",
                    "setCatalog",
                    "setClientInfo",
                    "setHoldability",
                    "setNetworkTimeout",
                    "setReadOnly",
                    "setTransactionIsolation",
                    "beginRequest",
                    "endRequest" -> null;
            default -> super.otherwise(method, arguments);
        };
    }

    public Statement createStatement() {
        return new EngineStatement(this, Statement.class).self();
    }

    public Statement createStatement(int type, int concurrency) throws SQLException {
        requireForwardOnly(type, concurrency);
        return createStatement();
    }

    public Statement createStatement(int type, int concurrency, int holdability) throws SQLException {
        return createStatement(type, concurrency);
    }

    public PreparedStatement prepareStatement(String sql) {
        return (PreparedStatement) new EnginePreparedStatement(this, sql).self();
    }

    public PreparedStatement prepareStatement(String sql, int generatedKeys) {
        return prepareStatement(sql);
    }

    public PreparedStatement prepareStatement(String sql, int type, int concurrency) throws SQLException {
        requireForwardOnly(type, concurrency);
        return prepareStatement(sql);
    }

    public PreparedStatement prepareStatement(String sql, int type, int concurrency, int holdability)
            throws SQLException {
        return prepareStatement(sql, type, concurrency);
    }

    public DatabaseMetaData getMetaData() {
        return new EngineMetaData(this, url).self();
    }

    public String getSchema() {
        return withSession(session -> new Catalog(session).currentSchema());
    }

    public void setSchema(String schema) {
        open("USE " + SqlText.identifier(schema), this, 0).close();
    }

    public boolean isValid(int seconds) {
        return usable();
    }

    public boolean isClosed() {
        return !usable();
    }

    public void abort(Executor executor) {
        executor.execute(this::close);
    }

    public void close() {
        if (closed.compareAndSet(false, true)) {
            session.cancel();
            synchronized (this) {
                try {
                    session.close();
                } finally {
                    release.run();
                }
            }
        }
    }

    private static void requireForwardOnly(int type, int concurrency) throws SQLException {
        if (type != ResultSet.TYPE_FORWARD_ONLY || concurrency != ResultSet.CONCUR_READ_ONLY) {
            throw unsupported("A result that scrolls or updates");
        }
    }
}
