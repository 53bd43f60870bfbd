package dev.udfkit.cli;

import static dev.udfkit.cli.UsageException.require;

import dev.udfkit.cli.output.Console;
import dev.udfkit.cli.remote.HiveDriver;
import dev.udfkit.cli.remote.RemoteTarget;
import dev.udfkit.cli.session.CommandSession;
import dev.udfkit.cli.session.Problems;
import dev.udfkit.cli.session.ScriptRunner;
import dev.udfkit.cli.session.Secrets;
import dev.udfkit.cli.session.Settings;
import dev.udfkit.engine.Engine;
import dev.udfkit.engine.EngineOptions;
import dev.udfkit.engine.Script;
import dev.udfkit.engine.Session;
import dev.udfkit.engine.SqlText;
import dev.udfkit.engine.Target;
import dev.udfkit.engine.files.FileTable;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Turns the session options into targets and sessions, after checking what can be checked without one. */
final class Setup {
    private static final String COMMAND_LINE = "command line";

    private final SessionOptions options;
    private final Console console;
    private final Settings settings;
    private final List<FileTable> tables = new ArrayList<>();
    private final List<Script> initScripts = new ArrayList<>();
    private final Set<String> told = ConcurrentHashMap.newKeySet();

    Setup(SessionOptions options, Console console) {
        this.options = options;
        this.console = console;
        checkTarget();
        if (isLocal()) {
            // Waits for the head start: two threads that initialise Hive's classes at once could deadlock.
            Engine.prepare();
        }
        for (Path jar : options.jars) {
            require(Files.isRegularFile(jar), "--jar " + jar + " is not a file.");
        }
        options.initFiles.forEach(file -> initScripts.add(read(file)));
        readTables();
        this.settings = readSettings();
    }

    boolean isLocal() {
        return options.target.equals("local");
    }

    private void checkTarget() {
        if (isLocal()) {
            require(options.jarUri == null, "--jar-uri is for a server, so it needs --target.");
            return;
        }
        require(
                options.target.startsWith(RemoteTarget.URL_PREFIX)
                        && options.target
                                .substring(RemoteTarget.URL_PREFIX.length())
                                .matches("[^/;?#].*"),
                "--target is local or a URL such as jdbc:hive2://host:10000/default, not " + options.target);
        require(
                options.tables.isEmpty() && options.writableFolders.isEmpty() && options.mappedPrefixes.isEmpty(),
                "--table, --allow-write and --map concern this machine's files, so they need the local target.");
        require(
                options.jarUri == null || !options.jarUri.endsWith(".jar") || options.jars.size() == 1,
                "--jar-uri names one jar, so it needs exactly one --jar. For several, name their folder.");
    }

    private void readTables() {
        Map<String, Map<String, String>> tableOptions = new LinkedHashMap<>();
        options.tables.forEach(table -> tableOptions.put(table.name(), new LinkedHashMap<>()));
        for (Assignment option : options.tableOptions) {
            int dot = option.name().lastIndexOf('.');
            Map<String, String> ofTable = tableOptions.get(option.name().substring(0, Math.max(0, dot)));
            if (ofTable == null) {
                throw new UsageException(
                        "--table-option " + option.name() + " must start with the name of a --table and a dot.");
            }
            ofTable.put(option.name().substring(dot + 1), option.value());
        }
        for (Assignment table : options.tables) {
            tables.add(new FileTable(
                    table.name(), path(table.value()), tableOptions.getOrDefault(table.name(), Map.of())));
        }
    }

    /** The shell does not expand a tilde after an equals sign. */
    private static Path path(String typed) {
        return typed.startsWith("~/") ? Path.of(System.getProperty("user.home"), typed.substring(2)) : Path.of(typed);
    }

    private Settings readSettings() {
        Settings layers = new Settings(isLocal() ? Engine::isPinned : name -> false);
        Optional<String> folder = variable("UDFKIT_CONF_DIR");
        if (isLocal() && folder.isPresent()) {
            try {
                layers.addFolder(Path.of(folder.get()));
            } catch (IOException e) {
                throw new UsageException(String.valueOf(e.getMessage()));
            }
        }
        for (Assignment setting : options.settings) {
            layers.add(setting.name(), setting.value(), COMMAND_LINE);
            if (layers.isPinned(setting.name())) {
                console.err().println("Ignoring " + setting.name() + ", which the local engine sets for itself.");
            }
        }
        return layers;
    }

    /** With {@code scratch}, a server's sessions are confined to databases of their own. */
    Supplier<Target> targets(boolean scratch) throws IOException {
        if (isLocal()) {
            EngineOptions engine = engineOptions();
            return () -> Engine.open(engine);
        }
        Optional<String> ownDriver = variable("UDFKIT_HIVE_DRIVER");
        HiveDriver driver = HiveDriver.load(ownDriver.isPresent() ? Path.of(ownDriver.get()) : HiveDriver.bundledJar());
        Properties properties = login();
        settings.values().forEach((name, value) -> properties.setProperty("hiveconf:" + name, value));
        options.variables.forEach(variable -> properties.setProperty("hivevar:" + variable.name(), variable.value()));
        RemoteTarget.Options remote =
                new RemoteTarget.Options(options.target, properties, options.jarUri, options.timeout, scratch);
        return () -> new RemoteTarget(driver, remote);
    }

    private EngineOptions engineOptions() {
        EngineOptions engine = EngineOptions.defaults().withTimeout(options.timeout);
        for (Map.Entry<String, String> setting : settings.values().entrySet()) {
            engine = engine.set(setting.getKey(), setting.getValue());
        }
        for (Assignment variable : options.variables) {
            engine = engine.variable(variable.name(), variable.value());
        }
        for (Path folder : options.writableFolders) {
            engine = engine.allowWrite(folder);
        }
        for (Assignment prefix : options.mappedPrefixes) {
            engine = engine.map(prefix.name(), path(prefix.value()));
        }
        return engine;
    }

    private Properties login() {
        if (Secrets.appearIn(options.target)) {
            console.err()
                    .println("Other users of this machine can see a password in --target."
                            + " Use --password-file or UDFKIT_PASSWORD.");
        }
        Properties login = new Properties();
        login.setProperty("user", options.user == null ? System.getProperty("user.name") : options.user);
        passwordInFile()
                .or(() -> variable("UDFKIT_PASSWORD"))
                .ifPresent(secret -> login.setProperty("password", secret));
        return login;
    }

    Optional<String> passwordInFile() {
        Path file = options.passwordFile;
        if (file == null) {
            return Optional.empty();
        }
        try {
            // Not read as a script, whose errors quote the line.
            String password = Files.readString(file)
                    .replace("\uFEFF", "")
                    .lines()
                    .findFirst()
                    .orElse("");
            require(!password.isBlank(), "The first line of " + file + " must be the password, but it is empty.");
            return Optional.of(password);
        } catch (CharacterCodingException e) {
            throw new UsageException(file + " is not UTF-8.");
        } catch (IOException e) {
            throw new UsageException(Problems.cannotRead(file, e));
        }
    }

    /** Readies the first session of a target, which also makes the database and the tables. */
    CommandSession prepareFirst(Target target, Session opened) {
        if (isLocal() && options.database != null) {
            opened.execute("CREATE DATABASE IF NOT EXISTS " + SqlText.identifier(options.database))
                    .drain();
        }
        CommandSession session = prepare(opened);
        if (target instanceof Engine engine) {
            tables.forEach(table -> table.create(session, engine.folder(), this::tellOnce));
        }
        return session;
    }

    /** Each test file makes the tables again. */
    private void tellOnce(String notice) {
        if (told.add(notice)) {
            console.err().println(notice);
        }
    }

    CommandSession prepare(Session opened) {
        CommandSession session = new CommandSession(opened, settings);
        if (options.database != null) {
            session.execute("USE " + SqlText.identifier(options.database)).drain();
        }
        options.jars.forEach(session::addFunctions);
        return session;
    }

    void runInitScripts(ScriptRunner runner) throws IOException {
        for (Script script : initScripts) {
            runner.run(script);
        }
    }

    /** Reads a script that the command line names. */
    Script read(Path file) {
        try {
            return Script.read(file);
        } catch (IOException e) {
            throw new UsageException(Problems.cannotRead(file, e));
        }
    }

    private Optional<String> variable(String name) {
        return Optional.ofNullable(console.environment().get(name)).filter(value -> !value.isEmpty());
    }
}
