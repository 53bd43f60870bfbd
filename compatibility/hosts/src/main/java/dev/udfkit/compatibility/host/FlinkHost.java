package dev.udfkit.compatibility.host;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.runtime.minicluster.MiniCluster;
import org.apache.flink.runtime.minicluster.MiniClusterConfiguration;
import org.apache.flink.table.api.EnvironmentSettings;
import org.apache.flink.table.api.ResultKind;
import org.apache.flink.table.api.SqlDialect;
import org.apache.flink.table.api.TableEnvironment;
import org.apache.flink.table.api.TableResult;
import org.apache.flink.table.catalog.hive.HiveCatalog;
import org.apache.flink.table.module.hive.HiveModule;
import org.apache.flink.types.Row;
import org.apache.flink.util.CloseableIterator;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hive.common.util.HiveVersionInfo;
import org.jspecify.annotations.Nullable;

/** Flink in batch mode on a local cluster, with its Hive module, catalog and dialect. */
public final class FlinkHost implements Host {
    private static final Pattern SET = Pattern.compile("(?is)SET\\s+(.+?)\\s*=\\s*(.*)");
    private static final String LOOPBACK = "127.0.0.1";
    private static final int SLOTS = 2;

    private final Configuration client = new Configuration();
    private int sessions;

    public FlinkHost() throws Exception {
        Configuration addresses = new Configuration();
        for (String name : new String[] {"rest.bind-address", "jobmanager.bind-host", "taskmanager.bind-host"}) {
            addresses.setString(name, LOOPBACK);
        }
        MiniCluster cluster = new MiniCluster(new MiniClusterConfiguration.Builder()
                .setConfiguration(addresses)
                .setCommonBindAddress(LOOPBACK)
                .setNumSlotsPerTaskManager(SLOTS)
                .withRandomPorts()
                .build());
        cluster.start();
        // Jobs are submitted as to a real cluster, with their jars and serialised functions.
        client.setString("execution.target", "remote");
        client.setString("rest.address", LOOPBACK);
        client.setString(
                "rest.port", String.valueOf(cluster.getRestAddress().get().getPort()));
        client.setString("parallelism.default", String.valueOf(SLOTS));
        client.setString("table.dml-sync", "true");
    }

    @Override
    @SuppressWarnings("deprecation") // Only registerCatalog takes a catalog with an embedded metastore.
    public void session(Consumer<Statements> body) {
        TableEnvironment flink = TableEnvironment.create(EnvironmentSettings.newInstance()
                .inBatchMode()
                .withConfiguration(client.clone())
                .build());

        HiveConf conf = new HiveConf();
        HiveSettings.metastore().forEach(conf::set);
        String version = HiveVersionInfo.getVersion();
        HiveCatalog catalog = new HiveCatalog("hive", "default", conf, version, true);
        flink.registerCatalog("hive", catalog);
        flink.useCatalog("hive");
        flink.loadModule("hive", new HiveModule(version));
        flink.useModules("hive", "core");
        flink.getConfig().setSqlDialect(SqlDialect.HIVE);
        String database = "session" + sessions++;
        flink.executeSql("CREATE DATABASE " + database);
        flink.useDatabase(database);
        body.accept(sql -> execute(flink, sql));
        catalog.close();
    }

    private static Table execute(TableEnvironment flink, String sql) throws Exception {
        Table table = new Table();
        // Flink leaves SET to its clients.
        Matcher set = SET.matcher(sql);
        if (set.matches()) {
            flink.getConfig().set(set.group(1), set.group(2));
            return table;
        }
        TableResult result = flink.executeSql(sql);
        // An insert gives one row, with a count that is always -1.
        if (result.getResultKind() == ResultKind.SUCCESS || sql.matches("(?is)INSERT.*")) {
            return table;
        }
        result.getResolvedSchema()
                .getColumns()
                .forEach(column ->
                        table.addColumn(column.getName(), column.getDataType().toString()));
        CloseableIterator<Row> rows = result.collect();
        rows.forEachRemaining(row -> {
            List<@Nullable Object> values = new ArrayList<>();
            for (int i = 0; i < row.getArity(); i++) {
                values.add(plain(row.getField(i)));
            }
            table.lines.add(CliText.line(values));
        });
        rows.close();
        return table;
    }

    private static @Nullable Object plain(@Nullable Object value) {
        Map<@Nullable Object, @Nullable Object> entries = new LinkedHashMap<>();
        if (value instanceof Row) {
            Row struct = (Row) value;
            Objects.requireNonNull(struct.getFieldNames(true))
                    .forEach(name -> entries.put(name, plain(struct.getField(name))));
            return entries;
        }
        if (value instanceof Map) {
            ((Map<?, ?>) value).forEach((key, item) -> entries.put(plain(key), plain(item)));
            return entries;
        }
        if (value != null && value.getClass().isArray() && !(value instanceof byte[])) {
            List<@Nullable Object> elements = new ArrayList<>();
            for (int i = 0; i < Array.getLength(value); i++) {
                elements.add(plain(Array.get(value, i)));
            }
            return elements;
        }
        return value;
    }
}
