package dev.udfkit.cli.session;

import dev.udfkit.engine.Column;
import dev.udfkit.engine.ListResult;
import dev.udfkit.engine.Progress;
import dev.udfkit.engine.Result;
import dev.udfkit.engine.Session;
import dev.udfkit.engine.Statement;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A session that takes up rebuilt jars before each statement, and answers {@code SHOW SETTINGS}. */
public final class CommandSession implements Session {
    private static final Pattern SHOW = Pattern.compile("(?i)show\\s+settings?(?:\\s+['`]?([^\\s'`]+)['`]?)?");
    private static final Pattern SET = Pattern.compile("(?is)set\\s+(?:hiveconf:)?([^\\s=:]+)\\s*=(.*)");
    private static final Pattern RESET = Pattern.compile("(?is)reset(?:\\s+-d)?(?:\\s+(.+))?");
    private static final List<Column> COLUMNS =
            List.of(new Column("name", "string"), new Column("value", "string"), new Column("layer", "string"));

    private final Session session;
    private final Settings settings;
    private final List<WatchedJar> jars = new ArrayList<>();
    private final Map<String, String> assigned = new HashMap<>();

    public CommandSession(Session session, Settings settings) {
        this.session = session;
        this.settings = settings;
    }

    @Override
    public Result execute(Statement statement, Progress progress) {
        jars.forEach(jar -> jar.addIfChanged(session));
        String text = statement.text();
        Matcher show = SHOW.matcher(text);
        if (show.matches()) {
            return show(show.group(1));
        }
        Result result = session.execute(statement, progress);
        Matcher set = SET.matcher(text);
        Matcher reset = RESET.matcher(text);
        if (set.matches()) {
            assigned.put(set.group(1), set.group(2).strip());
        } else if (reset.matches()) {
            assigned.keySet()
                    .removeAll(
                            reset.group(1) == null
                                    ? Set.copyOf(assigned.keySet())
                                    : Arrays.asList(reset.group(1).split("\\s+", -1)));
        }
        return result;
    }

    @Override
    public void set(String name, String value) {
        session.set(name, value);
        if (!name.contains(":")) {
            assigned.put(name, value);
        }
    }

    /** Whether a setting of the command's own, such as {@code hive.cli.print.header}, is on. */
    public boolean isOn(String name) {
        String start = settings.find(name).map(Settings.Given::value).orElse("false");
        return Boolean.parseBoolean(assigned.getOrDefault(name, start));
    }

    private Result show(@Nullable String only) {
        Set<String> names = new TreeSet<>();
        if (only == null) {
            names.addAll(settings.names());
            names.addAll(assigned.keySet());
        } else {
            names.add(only);
        }
        List<List<@Nullable String>> rows = new ArrayList<>();
        for (String name : names) {
            String value = Secrets.appearIn(name + "=")
                    ? "***"
                    : SetCommand.get(session, name).orElse(null);
            rows.add(Arrays.<@Nullable String>asList(name, value, layer(name)));
        }
        return new ListResult(COLUMNS, rows, List.of());
    }

    private String layer(String name) {
        String given = assigned.containsKey(name)
                ? "SET"
                : settings.find(name).map(Settings.Given::layer).orElse(null);
        if (settings.isPinned(name)) {
            return given == null ? "pinned" : "pinned, ignoring " + given;
        }
        return given == null ? "default" : given;
    }

    @Override
    public void addFunctions(Path jar) {
        WatchedJar watched = new WatchedJar(jar);
        watched.addIfChanged(session);
        jars.add(watched);
    }

    @Override
    public void cancel() {
        session.cancel();
    }

    @Override
    public void close() {
        session.close();
    }
}
