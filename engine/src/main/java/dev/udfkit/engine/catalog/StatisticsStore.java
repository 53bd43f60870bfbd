package dev.udfkit.engine.catalog;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.hive.common.StatsSetupConst;
import org.apache.hadoop.hive.common.TableName;
import org.apache.hadoop.hive.metastore.TransactionalMetaStoreEventListener;
import org.apache.hadoop.hive.metastore.Warehouse;
import org.apache.hadoop.hive.metastore.api.AggrStats;
import org.apache.hadoop.hive.metastore.api.ColumnStatistics;
import org.apache.hadoop.hive.metastore.api.ColumnStatisticsDesc;
import org.apache.hadoop.hive.metastore.api.ColumnStatisticsObj;
import org.apache.hadoop.hive.metastore.api.InvalidObjectException;
import org.apache.hadoop.hive.metastore.api.MetaException;
import org.apache.hadoop.hive.metastore.api.NoSuchObjectException;
import org.apache.hadoop.hive.metastore.api.Partition;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.hadoop.hive.metastore.conf.MetastoreConf;
import org.apache.hadoop.hive.metastore.model.MTable;
import org.apache.hadoop.hive.metastore.utils.MetaStoreServerUtils;
import org.jspecify.annotations.Nullable;

/** The part of the store that holds column statistics. */
interface StatisticsStore extends TableStore, PartitionStore {
    String ENGINE = "hive";

    @Override
    default @Nullable MTable ensureGetMTable(String catalogName, String database, String name) {
        return null;
    }

    @Override
    default Map<String, String> updateTableColumnStatistics(ColumnStatistics given, String writeIds, long writeId)
            throws NoSuchObjectException, MetaException, InvalidObjectException {
        ColumnStatisticsDesc of = given.getStatsDesc();
        StoredTable stored = catalog().table(of.getDbName(), of.getTableName());
        Table table = stored.table().deepCopy();
        add(stored, StoredTable.WHOLE_TABLE, given, table.getParameters());
        return alterTable(of.getCatName(), of.getDbName(), of.getTableName(), table, writeIds)
                .getParameters();
    }

    @Override
    default Map<String, String> updatePartitionColumnStatistics(
            Table table,
            @Nullable MTable unused,
            ColumnStatistics given,
            List<String> values,
            String writeIds,
            long writeId)
            throws NoSuchObjectException, MetaException {
        StoredTable stored = catalog().table(table.getDbName(), table.getTableName());
        Partition partition = getPartition(table.getCatName(), table.getDbName(), table.getTableName(), values);
        add(stored, stored.partitionName(values), given, partition.getParameters());
        addPartition(partition);
        return partition.getParameters();
    }

    @Override
    default Map<String, Map<String, String>> updatePartitionColumnStatisticsInBatch(
            Map<String, ColumnStatistics> byPartition,
            Table table,
            List<TransactionalMetaStoreEventListener> listeners,
            String writeIds,
            long writeId)
            throws NoSuchObjectException, MetaException {
        Map<String, Map<String, String>> parameters = new HashMap<>();
        for (Map.Entry<String, ColumnStatistics> entry : byPartition.entrySet()) {
            List<String> values = Warehouse.makeValsFromName(entry.getKey(), null);
            parameters.put(
                    entry.getKey(),
                    updatePartitionColumnStatistics(table, null, entry.getValue(), values, writeIds, writeId));
        }
        return parameters;
    }

    private void add(StoredTable table, String partition, ColumnStatistics given, Map<String, String> parameters) {
        Map<String, ColumnStatisticsObj> columns =
                new HashMap<>(table.statistics().getOrDefault(partition, Map.of()));
        given.getStatsObj().forEach(column -> columns.put(Catalog.normal(column.getColName()), column.deepCopy()));
        catalog().put(table.statistics(), partition, columns);
        StatsSetupConst.setColumnStatsState(
                parameters,
                given.getStatsObj().stream()
                        .map(ColumnStatisticsObj::getColName)
                        .toList());
    }

    private static Stream<ColumnStatistics> find(StoredTable table, String partition, List<String> names) {
        Map<String, ColumnStatisticsObj> columns = table.statistics().getOrDefault(partition, Map.of());
        List<ColumnStatisticsObj> found = names.stream()
                .map(name -> columns.get(Catalog.normal(name)))
                .filter(Objects::nonNull)
                .map(ColumnStatisticsObj::new)
                .collect(Collectors.toList());
        boolean whole = partition.equals(StoredTable.WHOLE_TABLE);
        ColumnStatisticsDesc of = new ColumnStatisticsDesc(
                whole, table.table().getDbName(), table.table().getTableName());
        of.setCatName(table.table().getCatName());
        of.setPartName(whole ? null : partition);
        ColumnStatistics statistics = new ColumnStatistics(of, found);
        statistics.setEngine(ENGINE);
        return found.isEmpty() ? Stream.empty() : Stream.of(statistics);
    }

    @Override
    default List<ColumnStatistics> getTableColumnStatistics(
            String catalogName, String database, String name, List<String> columns) {
        return Stream.ofNullable(catalog().tables.get(new Catalog.Name(database, name)))
                .flatMap(table -> find(table, StoredTable.WHOLE_TABLE, columns))
                .collect(Collectors.toList());
    }

    @Override
    default @Nullable ColumnStatistics getTableColumnStatistics(
            String catalogName, String database, String name, List<String> columns, String engine) {
        return getTableColumnStatistics(catalogName, database, name, columns).stream()
                .findFirst()
                .orElse(null);
    }

    @Override
    default @Nullable ColumnStatistics getTableColumnStatistics(
            String catalogName, String database, String name, List<String> columns, String engine, String writeIds) {
        return getTableColumnStatistics(catalogName, database, name, columns, engine);
    }

    @Override
    default List<ColumnStatistics> getPartitionColumnStatistics(
            String catalogName,
            String database,
            String name,
            List<String> partitions,
            List<String> columns,
            String engine) {
        return Stream.ofNullable(catalog().tables.get(new Catalog.Name(database, name)))
                .flatMap(table -> partitions.stream().flatMap(partition -> find(table, partition, columns)))
                .collect(Collectors.toList());
    }

    @Override
    default List<ColumnStatistics> getPartitionColumnStatistics(
            String catalogName,
            String database,
            String name,
            List<String> partitions,
            List<String> columns,
            String engine,
            String writeIds) {
        return getPartitionColumnStatistics(catalogName, database, name, partitions, columns, engine);
    }

    @Override
    default List<List<ColumnStatistics>> getPartitionColumnStatistics(
            String catalogName, String database, String name, List<String> partitions, List<String> columns) {
        return Stream.of(getPartitionColumnStatistics(catalogName, database, name, partitions, columns, ENGINE))
                .filter(found -> !found.isEmpty())
                .collect(Collectors.toList());
    }

    @Override
    default AggrStats get_aggr_stats_for(
            String catalogName,
            String database,
            String name,
            List<String> partitions,
            List<String> columns,
            String engine)
            throws MetaException {
        List<ColumnStatistics> found =
                getPartitionColumnStatistics(catalogName, database, name, partitions, columns, engine);
        long complete = found.stream()
                .filter(one -> one.getStatsObjSize() == columns.size())
                .count();
        return new AggrStats(
                MetaStoreServerUtils.aggrPartitionStats(
                        found,
                        catalogName,
                        database,
                        name,
                        partitions,
                        columns,
                        complete == partitions.size(),
                        MetastoreConf.getBoolVar(getConf(), MetastoreConf.ConfVars.STATS_NDV_DENSITY_FUNCTION),
                        MetastoreConf.getDoubleVar(getConf(), MetastoreConf.ConfVars.STATS_NDV_TUNER)),
                complete);
    }

    @Override
    default AggrStats get_aggr_stats_for(
            String catalogName,
            String database,
            String name,
            List<String> partitions,
            List<String> columns,
            String engine,
            String writeIds)
            throws MetaException {
        return get_aggr_stats_for(catalogName, database, name, partitions, columns, engine);
    }

    @Override
    default boolean deleteTableColumnStatistics(
            String catalogName, String database, String name, @Nullable List<String> columns, String engine)
            throws NoSuchObjectException {
        return deletePartitionColumnStatistics(
                catalogName, database, name, List.of(StoredTable.WHOLE_TABLE), columns, engine);
    }

    @Override
    default boolean deletePartitionColumnStatistics(
            String catalogName,
            String database,
            String name,
            List<String> partitions,
            @Nullable List<String> columns,
            String engine)
            throws NoSuchObjectException {
        StoredTable table = catalog().table(database, name);
        for (String partition : partitions) {
            Map<String, ColumnStatisticsObj> kept =
                    new HashMap<>(table.statistics().getOrDefault(partition, Map.of()));
            kept.keySet()
                    .removeIf(column -> columns == null
                            || columns.isEmpty()
                            || columns.stream().anyMatch(column::equalsIgnoreCase));
            catalog().put(table.statistics(), partition, kept);
        }
        return true;
    }

    @Override
    default void deleteAllPartitionColumnStatistics(TableName name, String writeIds) {
        StoredTable table = catalog().tables.get(new Catalog.Name(name.getDb(), name.getTable()));
        if (table != null) {
            table.partitions().keySet().forEach(partition -> catalog().put(table.statistics(), partition, null));
        }
    }
}
