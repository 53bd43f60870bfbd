package dev.udfkit.cli.remote;

import dev.udfkit.engine.Excerpt;
import dev.udfkit.engine.ListResult;
import dev.udfkit.engine.Progress;
import dev.udfkit.engine.Result;
import dev.udfkit.engine.Session;
import dev.udfkit.engine.SqlException;
import dev.udfkit.engine.SqlException.Kind;
import dev.udfkit.engine.Statement;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLTimeoutException;
import java.util.Arrays;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One connection to a server. */
final class RemoteSession implements Session {
    private static final int FETCH_ROWS = 10_000;
    private static final int DROP_TRIES = 3;
    private static final Pattern POSITION = Pattern.compile("(?i)\\bline (\\d{1,9})(?::|,? pos )(\\d{1,9})");

    private final HiveDriver driver;
    private final Connection connection;
    private final RemoteTarget.Options options;
    private final Set<RemoteSession> openSessions;
    private final RemoteJars jars;
    private volatile java.sql.@Nullable Statement running;
    private volatile boolean cancelled;
    private volatile boolean closed;
    private volatile @Nullable String scratchDatabase;

    RemoteSession(
            HiveDriver driver, Connection connection, RemoteTarget.Options options, Set<RemoteSession> openSessions) {
        this.driver = driver;
        this.connection = connection;
        this.options = options;
        this.openSessions = openSessions;
        this.jars = new RemoteJars(options.jarUri());
        openSessions.add(this);
    }

    /** The name is noted first, since a CREATE that times out may yet have made the database. */
    synchronized void enterScratchDatabase() {
        String name = "udfkit_test_" + UUID.randomUUID().toString().replace("-", "");
        scratchDatabase = name;
        send(Statement.of("CREATE DATABASE " + name));
        send(Statement.of("USE " + name));
    }

    @Override
    public Result execute(Statement statement, Progress progress) {
        if (scratchDatabase != null) {
            ScratchGuard.check(statement);
        }
        return send(statement);
    }

    private Result send(Statement statement) {
        if (closed) {
            throw new SqlException(Kind.CANCELLED, "The session is closed.");
        }
        String code = statement.code();
        try {
            closeStatement();
            java.sql.Statement jdbc = connection.createStatement();
            jdbc.setFetchSize(FETCH_ROWS);
            jdbc.setQueryTimeout(
                    Math.toIntExact(options.timeout().plusMillis(999).toSeconds()));
            cancelled = false;
            running = jdbc;
            return jdbc.execute(code)
                    ? new RemoteResult(driver, jdbc.getResultSet(), e -> failure(statement, e))
                    : ListResult.empty();
        } catch (SQLException e) {
            throw failure(statement, e);
        }
    }

    private SqlException failure(Statement statement, SQLException e) {
        String message = String.valueOf(e.getMessage());
        String state = String.valueOf(e.getSQLState()).strip();
        Matcher position = POSITION.matcher(message);
        Excerpt place = position.find()
                ? Excerpt.at(statement, Integer.parseInt(position.group(1)), Integer.parseInt(position.group(2)))
                : Excerpt.at(statement, 0);
        if (cancelled) {
            return new SqlException(Kind.CANCELLED, place.render("The statement was cancelled."));
        }
        if (state.startsWith("08")) {
            return new SqlException(Kind.CONNECTION, place.render(message), e);
        }
        Kind kind = Arrays.stream(Kind.values())
                .filter(candidate -> candidate.sqlState().equals(state))
                .findFirst()
                .orElse(Kind.EXECUTION);
        return new SqlException(e instanceof SQLTimeoutException ? Kind.TIMEOUT : kind, place.render(message), e);
    }

    @Override
    public void addFunctions(Path jar) {
        jars.register(jar, this);
    }

    @Override
    public void cancel() {
        java.sql.Statement statement = running;
        cancelled = true;
        try {
            if (statement != null) {
                statement.cancel();
            }
        } catch (SQLException e) {
            // The statement has ended, or the connection has, which the statement's own thread reports.
        }
    }

    /** Waits for a scratch database to be made: a cancelled CREATE could end after the DROP. */
    synchronized void abort() {
        cancel();
        close();
    }

    private void closeStatement() throws SQLException {
        java.sql.Statement statement = running;
        running = null;
        if (statement != null) {
            statement.close();
        }
    }

    @Override
    public synchronized void close() {
        if (closed) {
            return;
        }
        closed = true;
        String scratch = scratchDatabase;
        try (Connection closing = connection;
                java.sql.Statement statement = closing.createStatement()) {
            if (scratch != null) {
                drop(scratch, statement);
            }
        } catch (SQLException e) {
            if (scratch != null) {
                System.err.println("Could not drop the scratch database " + scratch + ": " + e.getMessage());
            }
        } finally {
            // Only now, so that an exit which begins during the drop waits for it.
            openSessions.remove(this);
        }
    }

    /** A cancelled statement can still be at work on the server, and make a drop fail or miss the database. */
    private static void drop(String database, java.sql.Statement statement) throws SQLException {
        SQLException failure = new SQLException("the server still lists it");
        for (int tries = 0; tries < DROP_TRIES; tries++) {
            try {
                statement.execute("DROP DATABASE IF EXISTS " + database + " CASCADE");
                try (ResultSet left = statement.executeQuery("SHOW DATABASES LIKE '" + database + "'")) {
                    if (!left.next()) {
                        return;
                    }
                }
            } catch (SQLException e) {
                failure = e;
            }
        }
        throw failure;
    }
}
