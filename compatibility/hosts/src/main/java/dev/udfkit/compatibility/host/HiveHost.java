package dev.udfkit.compatibility.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.StringReader;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.metastore.api.Schema;
import org.apache.hadoop.hive.ql.exec.SerializationUtilities;
import org.apache.hadoop.hive.ql.hooks.ExecuteWithHookContext;
import org.apache.hadoop.hive.ql.hooks.HookContext;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.apache.hadoop.hive.ql.processors.CommandProcessor;
import org.apache.hadoop.hive.ql.processors.CommandProcessorFactory;
import org.apache.hadoop.hive.ql.processors.CommandProcessorResponse;
import org.apache.hadoop.hive.ql.processors.HiveCommand;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.hive.common.util.HiveVersionInfo;

/** Stock Hive with a Derby metastore: Hive 4 on Tez in local mode, and older ones on local MapReduce. */
public final class HiveHost implements Host {
    private static final int MOST_POOLED_KRYOS = 16;

    private final boolean hive4 = HiveVersionInfo.getVersion().startsWith("4");
    private final HiveConf defaults;
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private boolean used;

    public HiveHost() throws IOException {
        // Otherwise a LIMIT fails until some Tez job has run.
        HiveConf.setLoadHiveServer2Config(true);
        defaults = new HiveConf();
        HiveSettings.metastore().forEach(defaults::set);
        HiveSettings.execution().forEach(defaults::set);
        if (hive4) {
            HiveSettings.tez().forEach(defaults::set);
        }
        if (HiveVersionInfo.getVersion().startsWith("4.0")) {
            // It reports a planning error only after a second try without the optimiser.
            defaults.set("hive.query.reexecution.enabled", "true");
            defaults.set("hive.query.reexecution.strategies", "recompile_without_cbo");
        }
        // Hive ships this jar to every job. Local tasks have the real one on their class path.
        String stub = Host.path("hive-exec-stub.jar");
        new JarOutputStream(Files.newOutputStream(Paths.get(stub)), new Manifest()).close();
        defaults.set("hive.jar.path", stub);
        defaults.set("hive.exec.pre.hooks", CopyPlans.class.getName());
    }

    /** A server's query keeps its plan to its own thread, so tasks read a Kryo copy, as they do on a cluster. */
    public static final class CopyPlans implements ExecuteWithHookContext {
        @Override
        public void run(HookContext context) {
            SessionState.get().setIsHiveServerQuery(true);
        }
    }

    @Override
    public void session(Consumer<Statements> body) throws Exception {
        ClassLoader withoutAddedJars = Thread.currentThread().getContextClassLoader();
        HiveConf conf = new HiveConf(defaults);
        SessionState state = new SessionState(conf);
        // Tez then starts on demand.
        state.setIsHiveServerQuery(true);
        redirect(state, "out", new PrintStream(printed, true, "UTF-8"));
        redirect(state, "err", System.err);
        SessionState.start(state);
        try {
            if (used) {
                emptyCatalog(conf);
                forgetClasses();
            }
            used = true;
            body.accept(sql -> execute(sql, conf));
        } finally {
            state.close();
            Thread.currentThread().setContextClassLoader(withoutAddedJars);
        }
    }

    /** Pooled Kryo instances cache classes by name, and would bring back those of a session that has closed its jars. */
    private static void forgetClasses() throws ReflectiveOperationException {
        for (int i = 0; i < MOST_POOLED_KRYOS; i++) {
            // By reflection, since the type that it returns differs in Hive 4.2.
            SerializationUtilities.class.getMethod("borrowKryo").invoke(null);
        }
    }

    private void emptyCatalog(HiveConf conf) throws Exception {
        Hive catalog = Hive.get(conf);
        for (String database : catalog.getAllDatabases()) {
            for (String function : catalog.getFunctions(database, "*")) {
                execute("DROP FUNCTION `" + database + "`.`" + function + "`", conf);
            }
            if (!database.equals("default")) {
                catalog.dropDatabase(database, true, true, true);
            }
        }
        for (String table : catalog.getAllTables("default")) {
            catalog.dropTable("default", table, true, true, true);
        }
    }

    private Table execute(String sql, HiveConf conf) throws Exception {
        printed.reset();
        // A server's query would be planned to give Thrift rows instead of text.
        SessionState.get().setIsHiveServerQuery(false);
        String[] words = sql.split("\\s+");
        boolean command = HiveCommand.find(words) != null;
        CommandProcessor processor = CommandProcessorFactory.get(words, conf);
        Table table = new Table();
        if (command) {
            check(processor.run(sql.substring(words[0].length()).trim()));
            new BufferedReader(new StringReader(new String(printed.toByteArray(), UTF_8)))
                    .lines()
                    .forEach(table.lines::add);
            if (!table.lines.isEmpty()) {
                table.addColumn("output", "string");
            }
            return table;
        }
        try {
            check(processor.run(sql));
            fetch(processor, table);
            return table;
        } finally {
            processor.getClass().getMethod("close").invoke(processor);
        }
    }

    /** Hive 4 throws where older ones return a code. */
    private void check(CommandProcessorResponse response) {
        if (!hive4 && response.getResponseCode() != 0) {
            throw new IllegalStateException(response.getErrorMessage(), response.getException());
        }
    }

    /** By reflection, since the drivers of Hive 2 and Hive 3 share these methods but no type. */
    private static void fetch(CommandProcessor driver, Table table) throws ReflectiveOperationException, IOException {
        Schema schema = (Schema) driver.getClass().getMethod("getSchema").invoke(driver);
        List<String> batch = new ArrayList<>();
        try {
            while ((Boolean)
                    driver.getClass().getMethod("getResults", List.class).invoke(driver, batch)) {
                table.lines.addAll(batch);
                batch.clear();
            }
        } catch (InvocationTargetException e) {
            throw new IOException("Fetching the rows failed", e.getCause());
        }
        if (schema != null && schema.isSetFieldSchemas()) {
            schema.getFieldSchemas().forEach(column -> table.addColumn(column.getName(), column.getType()));
        }
    }

    /** By reflection, since Hive 4 made these fields a subclass of {@code PrintStream}. */
    private static void redirect(SessionState state, String name, PrintStream to) throws ReflectiveOperationException {
        Field field = SessionState.class.getField(name);
        field.set(
                state,
                field.getType()
                        .getConstructor(OutputStream.class, boolean.class, String.class)
                        .newInstance(to, true, "UTF-8"));
    }
}
