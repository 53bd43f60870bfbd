package dev.udfkit.cli;

import static dev.udfkit.cli.UsageException.require;

import dev.udfkit.cli.output.Console;
import dev.udfkit.cli.server.Password;
import dev.udfkit.cli.server.Server;
import dev.udfkit.cli.server.ServerOptions;
import dev.udfkit.cli.server.ServerOptions.Transport;
import dev.udfkit.cli.session.CommandSession;
import dev.udfkit.cli.session.ScriptRunner;
import dev.udfkit.engine.Session;
import dev.udfkit.engine.Statement;
import dev.udfkit.engine.Target;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Serve the engine to HiveServer2 clients.")
final class ServeCommand implements Callable<Integer> {
    /** The statements whose effect ends with their session. */
    private static final Pattern OF_SESSION = Pattern.compile(
            "(?i)(?:set|reset|use|add|delete\\s+(?:jar|file|archive)s?|(?:create|drop)\\s+temporary\\s+(?:function|macro))\\b");

    private final Console console;

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "By default 10000, or 10001 for http. 0 takes a free one.")
    @Nullable
    Integer port;

    @Option(names = "--transport", paramLabel = "binary|http", description = "By default binary.")
    Transport transport = Transport.BINARY;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "Listen here, not on loopback. Whoever connects can run code, and nothing is encrypted.")
    String host = "127.0.0.1";

    @Option(names = "--max-sessions", paramLabel = "N", description = "By default ${DEFAULT-VALUE}.")
    int maxSessions = 100;

    @Option(
            names = "--idle-timeout",
            paramLabel = "SECONDS",
            converter = Seconds.class,
            description = "Close a session that makes no call for this long. By default 3600.")
    Duration idleTimeout = Duration.ofHours(1);

    @Mixin
    SessionOptions options = new SessionOptions();

    ServeCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        Setup setup = new Setup(options, console);
        int number = port != null ? port : transport == Transport.HTTP ? 10001 : 10000;
        require(number >= 0 && number <= 65535, "--port must be from 0 to 65535.");
        require(maxSessions > 0, "--max-sessions must be at least 1.");
        require(!idleTimeout.isZero(), "--idle-timeout must be more than 0.");
        InetSocketAddress address = new InetSocketAddress(host, number);
        require(!address.isUnresolved(), "--host " + host + " is not a known address.");
        Optional<String> given = setup.passwordInFile();
        String password = given.orElseGet(Password::generate);
        ServerOptions server = new ServerOptions(address, transport, new Password(password), maxSessions, idleTimeout);
        try (Target target = setup.targets(false).get()) {
            List<Statement> repeated = runFirstSession(setup, target);
            try (Server running = Server.start(server, () -> openSession(setup, target, repeated))) {
                if (given.isEmpty()) {
                    console.err().println("Password: " + password);
                }
                console.err().println("Listening on " + running.url());
                Thread.currentThread().join();
            } catch (InterruptedException stopped) {
                // A program that embeds the command stops it so. On a signal, the engine's own hook cleans up.
            }
        }
        return ExitCode.OK;
    }

    /** Fills the catalog once, and returns the statements of the {@code -i} scripts that each session must repeat. */
    private List<Statement> runFirstSession(Setup setup, Target target) throws IOException {
        List<Statement> repeated = new ArrayList<>();
        try (Session opened = target.openSession()) {
            CommandSession session = setup.prepareFirst(target, opened);
            ScriptRunner.Action action = statement -> {
                session.execute(statement).drain();
                if (OF_SESSION.matcher(statement.code()).lookingAt()) {
                    repeated.add(statement);
                }
            };
            setup.runInitScripts(new ScriptRunner(session, action, console.err()));
        }
        return repeated;
    }

    private static Session openSession(Setup setup, Target target, List<Statement> repeated) {
        Session opened = target.openSession();
        try {
            Session session = setup.prepare(opened);
            repeated.forEach(statement -> session.execute(statement).drain());
            return session;
        } catch (RuntimeException e) {
            opened.close();
            throw e;
        }
    }
}
