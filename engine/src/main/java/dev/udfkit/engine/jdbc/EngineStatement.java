package dev.udfkit.engine.jdbc;

import dev.udfkit.engine.SqlException;
import java.lang.reflect.Method;
import java.sql.BatchUpdateException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Runs SQL on a connection. Hive does not count changed rows, so an update count is 0. */
class EngineStatement extends Partial<Statement> {
    private final EngineConnection connection;
    final Batch batch = new Batch();
    private @Nullable EngineResultSet results;
    private int updateCount = -1;
    private long maxRows;
    private int fetchSize;
    private int timeoutSeconds;
    private boolean closeOnCompletion;
    private volatile boolean closed;

    EngineStatement(EngineConnection connection, Class<? extends Statement> api) {
        super(api);
        this.connection = connection;
    }

    @Override
    final boolean usable() {
        return !closed && connection.usable();
    }

    @Override
    @Nullable
    Object otherwise(Method method, Object[] arguments) throws SQLException, ReflectiveOperationException {
        return switch (method.getName()) {
            case "getResultSetType" -> ResultSet.TYPE_FORWARD_ONLY;
            case "getResultSetConcurrency" -> ResultSet.CONCUR_READ_ONLY;
            case "getResultSetHoldability" -> ResultSet.HOLD_CURSORS_OVER_COMMIT;
            case "getFetchDirection" -> ResultSet.FETCH_FORWARD;
            case "getMaxFieldSize" -> 0;
            case "isPoolable" -> false;
            case "getWarnings", "clearWarnings", "setPoolable", "setFetchDirection", "setEscapeProcessing" -> null;
            default -> super.otherwise(method, arguments);
        };
    }

    public boolean execute(String sql) {
        getMoreResults();
        Cursor cursor = openInTime(sql);
        if (cursor.columns().isEmpty()) {
            cursor.close();
            updateCount = 0;
            return false;
        }
        results = new EngineResultSet(cursor, this);
        return true;
    }

    public boolean execute(String sql, int generatedKeys) {
        return execute(sql);
    }

    public ResultSet executeQuery(String sql) throws SQLException {
        execute(sql);
        if (results == null) {
            throw new SQLException("The statement ran, but it returns no rows. Use execute or executeUpdate.", "02000");
        }
        return results.self();
    }

    public int executeUpdate(String sql) {
        execute(sql);
        getMoreResults();
        return 0;
    }

    public int executeUpdate(String sql, int generatedKeys) {
        return executeUpdate(sql);
    }

    public long executeLargeUpdate(String sql) {
        return executeUpdate(sql);
    }

    public void addBatch(String sql) {
        batch.add(sql);
    }

    public void clearBatch() {
        batch.clear();
    }

    public int[] executeBatch() throws BatchUpdateException {
        return batch.execute(this::executeUpdate);
    }

    public @Nullable ResultSet getResultSet() {
        return results == null ? null : results.self();
    }

    public ResultSet getGeneratedKeys() {
        return EngineResultSet.of(new Listing("GENERATED_KEY"));
    }

    public int getUpdateCount() {
        return updateCount;
    }

    public long getLargeUpdateCount() {
        return updateCount;
    }

    public boolean getMoreResults() {
        if (results != null) {
            results.release();
        }
        results = null;
        updateCount = -1;
        return false;
    }

    public int getMaxRows() {
        return (int) Math.min(maxRows, Integer.MAX_VALUE);
    }

    public void setMaxRows(int rows) throws SQLException {
        setLargeMaxRows(rows);
    }

    public void setLargeMaxRows(long rows) throws SQLException {
        requireNotNegative(rows);
        maxRows = rows;
    }

    public int getFetchSize() {
        return fetchSize;
    }

    public void setFetchSize(int rows) throws SQLException {
        requireNotNegative(rows);
        fetchSize = rows;
    }

    public int getQueryTimeout() {
        return timeoutSeconds;
    }

    public void setQueryTimeout(int seconds) throws SQLException {
        requireNotNegative(seconds);
        timeoutSeconds = seconds;
    }

    public Connection getConnection() {
        return connection.self();
    }

    public void cancel() {
        connection.cancel(this);
    }

    public void closeOnCompletion() {
        closeOnCompletion = true;
    }

    public boolean isCloseOnCompletion() {
        return closeOnCompletion;
    }

    public boolean isClosed() {
        return !usable();
    }

    public void close() {
        if (usable()) {
            getMoreResults();
        }
        closed = true;
    }

    /** The time-out covers the work up to the first row. */
    private Cursor openInTime(String sql) {
        CompletableFuture<Boolean> late = new CompletableFuture<>();
        if (timeoutSeconds > 0) {
            var _ = late.completeOnTimeout(true, timeoutSeconds, TimeUnit.SECONDS)
                    .thenAccept(expired -> {
                        if (expired) {
                            cancel();
                        }
                    });
        }
        try {
            return connection.open(sql, this, maxRows == 0 ? Long.MAX_VALUE : maxRows);
        } catch (SqlException e) {
            throw e.kind() == SqlException.Kind.CANCELLED && late.isDone()
                    ? new SqlException(
                            SqlException.Kind.TIMEOUT, "The statement ran for over " + timeoutSeconds + " s.", e)
                    : e;
        } finally {
            late.complete(false);
        }
    }

    private static void requireNotNegative(long value) throws SQLException {
        if (value < 0) {
            throw new SQLException("Expected zero or more, but got " + value + ".", "22023");
        }
    }
}
