package dev.udfkit.cli.server;

import static java.net.HttpURLConnection.HTTP_BAD_METHOD;
import static java.net.HttpURLConnection.HTTP_BAD_REQUEST;
import static java.net.HttpURLConnection.HTTP_ENTITY_TOO_LARGE;
import static java.net.HttpURLConnection.HTTP_OK;
import static java.net.HttpURLConnection.HTTP_UNAUTHORIZED;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.util.Base64;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.apache.thrift.TException;
import org.jspecify.annotations.Nullable;

/** The HTTP transport: one Thrift message a POST, on any path, with Basic authentication. */
final class HttpListener implements Listener {
    private static final String BASIC = "Basic ";

    private final HttpServer server;
    private final ExecutorService threads;
    private final Password password;
    private final Sessions sessions;

    private HttpListener(HttpServer server, ServerOptions options, Sessions sessions) {
        this.server = server;
        this.threads = new ThreadPoolExecutor(
                0, options.maxConnections(), 10, TimeUnit.SECONDS, new SynchronousQueue<>(), Threads.named("request"));
        this.password = options.password();
        this.sessions = sessions;
    }

    static Listener start(ServerOptions options, Sessions sessions) throws IOException {
        // The JDK's server takes its limits only from system properties.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        System.setProperty("sun.net.httpserver.maxReqTime", String.valueOf(ServerOptions.LOGIN_TIME.toSeconds()));
        System.setProperty(
                "sun.net.httpserver.idleInterval",
                String.valueOf(options.idleTimeout().toSeconds()));
        System.setProperty("jdk.httpserver.maxConnections", String.valueOf(options.maxConnections()));
        HttpServer server = HttpServer.create(options.address(), options.maxConnections());
        HttpListener listener = new HttpListener(server, options, sessions);
        server.createContext("/", listener::handle);
        server.setExecutor(listener.threads);
        server.start();
        return listener;
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            String user = user(exchange.getRequestHeaders().getFirst("Authorization"));
            if (user == null) {
                exchange.getResponseHeaders().set("WWW-Authenticate", "Basic realm=\"udfkit\", charset=\"UTF-8\"");
                refuse(exchange, HTTP_UNAUTHORIZED, "The password is wrong.");
            } else if (!exchange.getRequestMethod().equals("POST")) {
                exchange.getResponseHeaders().set("Allow", "POST");
                refuse(exchange, HTTP_BAD_METHOD, "This is a HiveServer2 endpoint: connect with a Hive client.");
            } else {
                call(exchange, new Caller(sessions, user));
            }
        }
    }

    private void call(HttpExchange exchange, Caller caller) throws IOException {
        byte[] request = exchange.getRequestBody().readNBytes(ServerOptions.MAX_REQUEST_BYTES + 1);
        if (request.length > ServerOptions.MAX_REQUEST_BYTES) {
            refuse(exchange, HTTP_ENTITY_TOO_LARGE, "The limit is " + ServerOptions.MAX_REQUEST_BYTES + " bytes.");
            return;
        }
        try {
            send(exchange, HTTP_OK, "application/x-thrift", caller.answer(request));
        } catch (TException e) {
            refuse(exchange, HTTP_BAD_REQUEST, "This is not a Thrift message.");
        }
    }

    /** Null unless the header holds the password. */
    private @Nullable String user(@Nullable String authorization) {
        if (authorization == null || !authorization.regionMatches(true, 0, BASIC, 0, BASIC.length())) {
            return null;
        }
        try {
            byte[] decoded = Base64.getMimeDecoder().decode(authorization.substring(BASIC.length()));
            String[] login = new String(decoded, UTF_8).split(":", 2);
            return login.length == 2 && password.matches(login[1]) ? login[0] : null;
        } catch (IllegalArgumentException e) {
            return null;
        }
    }

    private static void refuse(HttpExchange exchange, int status, String reason) throws IOException {
        send(exchange, status, "text/plain; charset=utf-8", (reason + "\n").getBytes(UTF_8));
    }

    private static void send(HttpExchange exchange, int status, String type, byte[] body) throws IOException {
        exchange.getResponseHeaders().set("Content-Type", type);
        if (exchange.getRequestMethod().equals("HEAD")) {
            exchange.sendResponseHeaders(status, -1);
        } else {
            exchange.sendResponseHeaders(status, body.length);
            exchange.getResponseBody().write(body);
        }
    }

    @Override
    public int port() {
        return server.getAddress().getPort();
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
