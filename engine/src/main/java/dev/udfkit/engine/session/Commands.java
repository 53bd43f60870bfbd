package dev.udfkit.engine.session;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.udfkit.engine.Column;
import dev.udfkit.engine.ListResult;
import dev.udfkit.engine.Result;
import dev.udfkit.engine.SqlException;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.fs.shell.Command;
import org.apache.hadoop.fs.shell.CommandFactory;
import org.apache.hadoop.fs.shell.FsCommand;
import org.apache.hadoop.hive.common.io.SessionStream;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.conf.HiveConf.ConfVars;
import org.apache.hadoop.hive.conf.VariableSubstitution;
import org.apache.hadoop.hive.ql.exec.ScriptOperator;
import org.apache.hadoop.hive.ql.processors.CommandProcessorException;
import org.apache.hadoop.hive.ql.processors.HiveCommand;
import org.apache.hadoop.hive.ql.processors.ListResourceProcessor;
import org.apache.hadoop.hive.ql.processors.SetProcessor;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.jspecify.annotations.Nullable;

/** The statements that Hive handles outside its compiler: SET, RESET, ADD, LIST, DELETE and DFS. */
final class Commands {
    private final Resources state;
    private final HiveConf initial;

    Commands(Resources state) {
        this.state = state;
        this.initial = new HiveConf(state.getConf());
    }

    /** Empty if the statement is not such a command. */
    Optional<Result> run(String code) throws Exception {
        String[] words = code.strip().split("\\s+", 3);
        if (words[0].startsWith("!")) {
            throw new SqlException(SqlException.Kind.UNSUPPORTED, "Shell commands are not run.");
        }
        HiveCommand command = HiveCommand.find(words);
        if (command == null) {
            return Optional.empty();
        }
        String rest = code.strip().substring(words[0].length()).strip();
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        state.out = new SessionStream(printed, true, UTF_8.name());
        switch (command) {
            case SET -> set(rest);
            case RESET -> reset(rest);
            case DFS -> fileSystem(arguments(rest));
            case ADD, DELETE -> changeResources(command, arguments(rest));
            case LIST -> new ListResourceProcessor().run(rest);
            case RELOAD -> {}
            default ->
                throw new SqlException(
                        SqlException.Kind.UNSUPPORTED, command + " is not supported by the local engine.");
        }
        List<List<@Nullable String>> rows = printed.toString(UTF_8)
                .lines()
                .map(Collections::<@Nullable String>singletonList)
                .toList();
        boolean lists = !rows.isEmpty() || command == HiveCommand.LIST;
        return Optional.of(
                lists
                        ? new ListResult(
                                List.of(new Column(words[0].toLowerCase(Locale.ROOT), "string")), rows, List.of())
                        : ListResult.empty());
    }

    private void set(String assignment) throws CommandProcessorException {
        if (assignment.startsWith("system:") && assignment.contains("=")) {
            throw new SqlException(
                    SqlException.Kind.UNSUPPORTED,
                    "A system property belongs to the whole JVM. Use SET hivevar:NAME=VALUE.");
        }
        String zone = state.getConf().getVar(ConfVars.HIVE_LOCAL_TIME_ZONE);
        new SetProcessor().run(assignment);
        try {
            state.getConf().getLocalTimeZone();
        } catch (RuntimeException unknown) {
            String given = state.getConf().getVar(ConfVars.HIVE_LOCAL_TIME_ZONE);
            state.getConf().setVar(ConfVars.HIVE_LOCAL_TIME_ZONE, zone);
            throw new SqlException(
                    SqlException.Kind.ANALYSIS,
                    given + " is not a time zone. Write one like Asia/Tokyo, with no quotes.",
                    unknown);
        }
    }

    /** Returns to the values that the session began with. Hive's own would return to those of a cluster's site file. */
    private void reset(String names) {
        Map<String, String> changed = state.getOverriddenConfigurations();
        for (String name : names.isEmpty() ? List.copyOf(changed.keySet()) : arguments(names)) {
            String value = initial.getRaw(name);
            if (value == null) {
                state.getConf().unset(name);
            } else {
                state.getConf().set(name, value);
            }
            changed.remove(name);
        }
    }

    private void changeResources(HiveCommand command, List<String> words) {
        SessionState.ResourceType type = words.isEmpty() ? null : SessionState.find_resource_type(words.get(0));
        if (type == null || (command == HiveCommand.ADD && words.size() < 2)) {
            throw new SqlException(
                    SqlException.Kind.SYNTAX, "Expected " + command + " JAR or " + command + " FILE, then a path.");
        }
        List<String> paths = words.subList(1, words.size());
        if (command == HiveCommand.ADD) {
            state.add_resources(type, paths);
        } else if (paths.isEmpty()) {
            state.delete_resources(type);
        } else {
            state.delete_resources(type, paths);
        }
    }

    /** Hive's own swaps the JVM's standard output while it runs. */
    private void fileSystem(List<String> words) {
        CommandFactory factory = new CommandFactory(state.getConf());
        factory.registerCommands(FsCommand.class);
        Command command = words.isEmpty() ? null : factory.getInstance(words.get(0));
        if (command == null) {
            throw new SqlException(
                    SqlException.Kind.SYNTAX,
                    "Expected one of " + String.join(" ", factory.getNames()) + " after dfs.");
        }
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        command.out = state.out;
        command.err = new PrintStream(errors, true, UTF_8);
        if (command.run(words.subList(1, words.size()).toArray(String[]::new)) != 0) {
            throw new SqlException(SqlException.Kind.EXECUTION, ("dfs failed. " + errors.toString(UTF_8)).strip());
        }
    }

    /** Splits at spaces outside quotes, after putting in the variables. */
    private List<String> arguments(String text) {
        return List.of(ScriptOperator.splitArgs(substitute(text).replaceAll("[\\t\\r\\n]", " ")));
    }

    String substitute(String text) {
        return new VariableSubstitution(state::getHiveVariables).substitute(state.getConf(), text);
    }
}
