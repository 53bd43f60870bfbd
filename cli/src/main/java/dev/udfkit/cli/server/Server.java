package dev.udfkit.cli.server;

import dev.udfkit.engine.Session;
import java.io.IOException;
import java.net.BindException;
import java.net.InetSocketAddress;
import java.util.function.Supplier;

/** A running server. */
public final class Server implements AutoCloseable {
    private final ServerOptions options;
    private final Sessions sessions;
    private final Listener listener;

    private Server(ServerOptions options, Sessions sessions, Listener listener) {
        this.options = options;
        this.sessions = sessions;
        this.listener = listener;
    }

    /** Starts to listen, and takes each client's session from the opener. */
    public static Server start(ServerOptions options, Supplier<Session> opener) throws IOException {
        Sessions sessions = new Sessions(opener, options);
        try {
            Listener listener = switch (options.transport()) {
                case BINARY -> BinaryListener.start(options, sessions);
                case HTTP -> HttpListener.start(options, sessions);
            };
            return new Server(options, sessions, listener);
        } catch (BindException e) {
            sessions.close();
            InetSocketAddress address = options.address();
            throw new IOException(
                    "Cannot listen on " + address.getHostString() + ":" + address.getPort() + ": " + e.getMessage()
                            + ". Choose another with --port.",
                    e);
        }
    }

    public int port() {
        return listener.port();
    }

    /** What Hive's JDBC driver connects to. */
    public String url() {
        String host = options.address().getHostString();
        return "jdbc:hive2://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + port() + "/"
                + (options.transport() == ServerOptions.Transport.HTTP
                        ? ";transportMode=http;httpPath=cliservice"
                        : "");
    }

    @Override
    public void close() throws IOException {
        try (sessions) {
            listener.close();
        }
    }
}
