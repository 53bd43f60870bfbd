package dev.udfkit.engine.catalog;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.metastore.Warehouse;
import org.apache.hadoop.hive.metastore.api.ColumnStatisticsObj;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.metastore.api.MetaException;
import org.apache.hadoop.hive.metastore.api.NoSuchObjectException;
import org.apache.hadoop.hive.metastore.api.Partition;

/** The part of the store that adds, changes and drops partitions. */
interface PartitionStore extends DatabaseStore {
    @Override
    default boolean addPartition(Partition partition) throws MetaException {
        StoredTable table = catalog().existing(partition.getDbName(), partition.getTableName());
        catalog().put(table.partitions(), table.partitionName(partition.getValues()), Descriptors.normal(partition));
        return true;
    }

    @Override
    default boolean addPartitions(String catalogName, String database, String name, List<Partition> partitions)
            throws MetaException {
        for (Partition partition : partitions) {
            addPartition(partition);
        }
        return true;
    }

    @Override
    default Partition getPartition(String catalogName, String database, String name, List<String> values)
            throws MetaException, NoSuchObjectException {
        StoredTable table = catalog().table(database, name);
        Partition partition = table.partitions().get(table.partitionName(values));
        if (partition == null) {
            throw new NoSuchObjectException("partition values=" + values);
        }
        return table.export(partition);
    }

    @Override
    default Partition getPartition(
            String catalogName, String database, String name, List<String> values, String writeIds)
            throws MetaException, NoSuchObjectException {
        return getPartition(catalogName, database, name, values);
    }

    @Override
    default Partition getPartitionWithAuth(
            String catalogName, String database, String name, List<String> values, String user, List<String> groups)
            throws MetaException, NoSuchObjectException {
        return getPartition(catalogName, database, name, values);
    }

    @Override
    default boolean doesPartitionExist(
            String catalogName, String database, String name, List<FieldSchema> keys, List<String> values)
            throws MetaException, NoSuchObjectException {
        return catalog().table(database, name).partitions().containsKey(Warehouse.makePartName(keys, values));
    }

    @Override
    default Partition alterPartition(
            String catalogName, String database, String name, List<String> values, Partition changed, String writeIds)
            throws MetaException {
        // When a table is renamed, its partitions come here under either name.
        StoredTable table = catalog().tables.containsKey(new Catalog.Name(database, name))
                ? catalog().existing(database, name)
                : catalog().existing(changed.getDbName(), changed.getTableName());
        String oldName = table.partitionName(values);
        String newName = table.partitionName(changed.getValues());
        if (!catalog().put(table.partitions(), oldName, null)) {
            throw new MetaException("partition " + oldName + " does not exist");
        }
        Partition partition = Descriptors.normal(changed);
        catalog().put(table.partitions(), newName, partition);
        Map<String, ColumnStatisticsObj> statistics = table.statistics().get(oldName);
        catalog().put(table.statistics(), oldName, null);
        catalog().put(table.statistics(), newName, statistics);
        return table.export(partition);
    }

    @Override
    default List<Partition> alterPartitions(
            String catalogName,
            String database,
            String name,
            List<List<String>> values,
            List<Partition> changed,
            long writeId,
            String writeIds)
            throws MetaException {
        List<Partition> altered = new ArrayList<>();
        for (int i = 0; i < changed.size(); i++) {
            altered.add(alterPartition(catalogName, database, name, values.get(i), changed.get(i), writeIds));
        }
        return altered;
    }

    @Override
    @SuppressWarnings("deprecation")
    default boolean dropPartition(String catalogName, String database, String name, List<String> values)
            throws MetaException, NoSuchObjectException {
        return dropPartition(
                catalogName, database, name, catalog().table(database, name).partitionName(values));
    }

    @Override
    default boolean dropPartition(String catalogName, String database, String name, String partition)
            throws NoSuchObjectException {
        StoredTable table = catalog().table(database, name);
        catalog().put(table.statistics(), partition, null);
        catalog().put(table.partitions(), partition, null);
        return true;
    }

    @Override
    default void dropPartitions(String catalogName, String database, String name, List<String> partitions)
            throws NoSuchObjectException {
        for (String partition : partitions) {
            dropPartition(catalogName, database, name, partition);
        }
    }
}
