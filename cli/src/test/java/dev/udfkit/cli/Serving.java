package dev.udfkit.cli;

import dev.udfkit.cli.output.Console;
import dev.udfkit.cli.remote.HiveDriver;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** {@code udfkit serve} on a free port of loopback, in this JVM. */
final class Serving implements AutoCloseable {
    private static final HiveDriver DRIVER = loadDriver();

    private final StringWriter err = new StringWriter();
    private final Thread thread;

    Serving(Object... options) throws Exception {
        Console console = new Console(
                InputStream.nullInputStream(), Writer.nullWriter(), new PrintWriter(err, true), Set.of(), Map.of());
        String[] arguments = Stream.concat(Stream.of("serve", "--port", "0"), Stream.of(Run.words(options)))
                .toArray(String[]::new);
        thread = new Thread(() -> Main.run(console, arguments));
        thread.start();
        await(() -> !thread.isAlive() || err.toString().matches("(?s).*Listening on \\S+\\R"));
    }

    private static HiveDriver loadDriver() {
        try {
            return HiveDriver.load(Path.of(Run.DRIVER));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static void await(Callable<Boolean> condition) throws Exception {
        long deadline = System.nanoTime() + Duration.ofMinutes(2).toNanos();
        while (!condition.call()) {
            if (System.nanoTime() - deadline > 0) {
                throw new AssertionError("Gave up waiting");
            }
            Thread.sleep(20);
        }
    }

    String url() {
        return printed("Listening on ");
    }

    int port() {
        return URI.create(url().substring("jdbc:".length())).getPort();
    }

    /** The one that it generated. */
    String password() {
        return printed("Password: ");
    }

    String messages() {
        return err.toString();
    }

    private String printed(String label) {
        Matcher line = Pattern.compile(label + "(\\S+)").matcher(messages());
        if (!line.find()) {
            throw new AssertionError(messages());
        }
        return line.group(1);
    }

    Connection connect() throws SQLException {
        return connect(password());
    }

    Connection connect(String password) throws SQLException {
        Properties login = new Properties();
        login.setProperty("user", "anyone");
        login.setProperty("password", password);
        return DRIVER.connect(url(), login);
    }

    @Override
    public void close() {
        thread.interrupt();
        try {
            thread.join();
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }
}
