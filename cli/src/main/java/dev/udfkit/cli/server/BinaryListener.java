package dev.udfkit.cli.server;

import java.io.IOException;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;

/** The binary transport: a thread for each connection. */
final class BinaryListener implements Listener {
    private static final Duration PAUSE_AFTER_FAILURE = Duration.ofMillis(50);

    private final ServerSocket socket;
    private final ServerOptions options;
    private final Sessions sessions;
    private final Set<Socket> clients = ConcurrentHashMap.newKeySet();

    private BinaryListener(ServerSocket socket, ServerOptions options, Sessions sessions) {
        this.socket = socket;
        this.options = options;
        this.sessions = sessions;
    }

    static Listener start(ServerOptions options, Sessions sessions) throws IOException {
        ServerSocket socket = new ServerSocket(
                options.address().getPort(),
                options.maxConnections(),
                options.address().getAddress());
        BinaryListener listener = new BinaryListener(socket, options, sessions);
        Threads.start("listener", listener::acceptAll);
        return listener;
    }

    private void acceptAll() {
        while (!socket.isClosed()) {
            try {
                Socket client = socket.accept();
                if (clients.size() >= options.maxConnections()) {
                    client.close();
                } else {
                    clients.add(client);
                    Threads.start("connection", () -> serve(client));
                }
            } catch (IOException e) {
                // The server is closing, or is out of file descriptors until some client leaves.
                LockSupport.parkNanos(PAUSE_AFTER_FAILURE.toNanos());
            }
        }
    }

    private void serve(Socket client) {
        try (client) {
            new SaslConnection(client, options, sessions).serve();
        } catch (IOException e) {
            // The client left, fell silent or sent garbage, which costs only its connection.
        } finally {
            clients.remove(client);
        }
    }

    @Override
    public int port() {
        return socket.getLocalPort();
    }

    @Override
    public void close() throws IOException {
        socket.close();
        for (Socket client : clients) {
            client.close();
        }
    }
}
