package dev.udfkit.engine.catalog;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.metastore.api.GetPartitionsFilterSpec;
import org.apache.hadoop.hive.metastore.api.GetProjectionsSpec;
import org.apache.hadoop.hive.metastore.api.MetaException;
import org.apache.hadoop.hive.metastore.api.NoSuchObjectException;
import org.apache.hadoop.hive.metastore.api.Partition;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.hadoop.hive.metastore.client.builder.GetPartitionsArgs;
import org.apache.thrift.TException;
import org.jspecify.annotations.Nullable;

/** The part of the store that finds partitions. */
interface PartitionSearch extends DatabaseStore {
    @Override
    default List<String> listPartitionNames(String catalogName, String database, String name, short max) {
        StoredTable table = catalog().tables.get(new Catalog.Name(database, name));
        return table == null ? new ArrayList<>() : first(table.partitions().keySet(), max);
    }

    @Override
    default List<String> listPartitionNames(
            String catalogName,
            String database,
            String name,
            String defaultName,
            byte[] expression,
            @Nullable String order,
            int max)
            throws MetaException, NoSuchObjectException {
        StoredTable table = catalog().table(database, name);
        // Hive sends a single marker byte where there is no WHERE clause.
        List<String> names = expression.length == 1 && expression[0] == -1
                ? new ArrayList<>(table.partitions().keySet())
                : PartitionFilters.byExpression(table, expression, defaultName);
        names.sort(PartitionFilters.order(table, order, defaultName));
        return first(names, max);
    }

    @Override
    default List<String> listPartitionNamesPs(
            String catalogName, String database, String name, List<String> values, short max)
            throws MetaException, NoSuchObjectException {
        return first(PartitionFilters.byValues(catalog().table(database, name), values), max);
    }

    @Override
    default int getNumPartitionsByPs(String catalogName, String database, String name, List<String> values)
            throws MetaException, NoSuchObjectException {
        return listPartitionNamesPs(catalogName, database, name, values, (short) -1)
                .size();
    }

    @Override
    default List<Partition> listPartitionsPsWithAuth(
            String catalogName, String database, String name, GetPartitionsArgs request)
            throws MetaException, NoSuchObjectException {
        StoredTable table = catalog().table(database, name);
        List<String> names = request.getPartNames() != null
                ? request.getPartNames()
                : PartitionFilters.byValues(table, Objects.requireNonNullElse(request.getPart_vals(), List.of()));
        return table.export(first(names, request.getMax()));
    }

    @Override
    default List<Partition> getPartitions(String catalogName, String database, String name, GetPartitionsArgs request)
            throws NoSuchObjectException {
        StoredTable table = catalog().table(database, name);
        return table.export(first(table.partitions().keySet(), request.getMax()));
    }

    @Override
    default List<Partition> getPartitionsByNames(
            String catalogName, String database, String name, GetPartitionsArgs request) throws NoSuchObjectException {
        return catalog().table(database, name).export(request.getPartNames());
    }

    @Override
    default boolean getPartitionsByExpr(
            String catalogName, String database, String name, List<Partition> found, GetPartitionsArgs request)
            throws TException {
        StoredTable table = catalog().table(database, name);
        List<String> names = new ArrayList<>(table.partitions().keySet());
        boolean undecided =
                PartitionFilters.prune(table.table(), names, request.getExpr(), request.getDefaultPartName());
        found.addAll(table.export(first(names, request.getMax())));
        return undecided;
    }

    /** Whole partitions serve for any projection. */
    @Override
    default List<Partition> getPartitionSpecsByFilterAndProjection(
            Table table, GetProjectionsSpec projection, @Nullable GetPartitionsFilterSpec filter)
            throws MetaException, NoSuchObjectException {
        StoredTable stored = catalog().table(table.getDbName(), table.getTableName());
        if (filter == null || !filter.isSetFilterMode()) {
            return stored.export(stored.partitions().keySet());
        }
        return stored.export(
                switch (filter.getFilterMode()) {
                    case BY_NAMES -> filter.getFilters();
                    case BY_VALUES -> PartitionFilters.byValues(stored, filter.getFilters());
                    case BY_EXPR -> throw new MetaException("Unsupported filter: " + filter.getFilters());
                });
    }

    /** The location of each partition, or null where it lies under the table's own. */
    @Override
    default Map<String, @Nullable String> getPartitionLocations(
            String catalogName, String database, String name, @Nullable String tableLocation, int max) {
        Map<String, @Nullable String> locations = new HashMap<>();
        StoredTable table = catalog().tables.get(new Catalog.Name(database, name));
        if (table != null) {
            for (Partition partition : table.export(first(table.partitions().keySet(), max))) {
                String location =
                        partition.getSd() == null ? null : partition.getSd().getLocation();
                boolean inside = tableLocation != null && location != null && location.startsWith(tableLocation + "/");
                List<String> keys = table.table().getPartitionKeys().stream()
                        .map(FieldSchema::getName)
                        .toList();
                locations.put(
                        org.apache.hadoop.hive.metastore.utils.FileUtils.makePartName(keys, partition.getValues()),
                        inside ? null : location);
            }
        }
        return locations;
    }

    private static List<String> first(Collection<String> names, int max) {
        return names.stream().limit(max < 0 ? Long.MAX_VALUE : max).collect(Collectors.toList());
    }
}
