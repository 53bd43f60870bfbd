package dev.udfkit.cli.server;

import java.net.InetSocketAddress;
import java.time.Duration;

/**
 * How a server listens, and its limits.
 *
 * @param idleTimeout how long a session or a connection may make no call
 */
public record ServerOptions(
        InetSocketAddress address, Transport transport, Password password, int maxSessions, Duration idleTimeout) {

    /** Holds the longest statement that the engine takes, in any script. */
    static final int MAX_REQUEST_BYTES = 16 << 20;

    /** How long a client may take to log in. */
    static final Duration LOGIN_TIME = Duration.ofSeconds(30);

    public enum Transport {
        BINARY,
        HTTP
    }

    /** More than the sessions, so that a client that is refused one can be told why. */
    int maxConnections() {
        return (int) Math.min(Integer.MAX_VALUE, 2L * maxSessions + 200);
    }
}
