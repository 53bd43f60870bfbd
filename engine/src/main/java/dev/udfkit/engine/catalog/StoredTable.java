package dev.udfkit.engine.catalog;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.hadoop.hive.metastore.Warehouse;
import org.apache.hadoop.hive.metastore.api.ColumnStatisticsObj;
import org.apache.hadoop.hive.metastore.api.MetaException;
import org.apache.hadoop.hive.metastore.api.Partition;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.thrift.TBase;

/**
 * A table with what belongs to it.
 *
 * @param partitions by name, such as {@code day=1/hour=2}
 * @param statistics by partition name, or {@link #WHOLE_TABLE}, then by column
 * @param formerTypes by column, the type that it had before its last change
 * @param constraints by name; each has one object for each of its columns
 */
record StoredTable(
        Table table,
        NavigableMap<String, Partition> partitions,
        Map<String, Map<String, ColumnStatisticsObj>> statistics,
        Map<String, String> formerTypes,
        Map<String, List<TBase<?, ?>>> constraints) {
    static final String WHOLE_TABLE = "";

    StoredTable(Table table) {
        this(table, new TreeMap<>(), new HashMap<>(), Map.of(), new LinkedHashMap<>());
    }

    StoredTable with(Table changed) {
        Map<String, String> former = new HashMap<>(formerTypes);
        Set<List<String>> kept = changed.getSd().getCols().stream()
                .map(column -> List.of(column.getName(), column.getType()))
                .collect(Collectors.toSet());
        table.getSd().getCols().stream()
                .filter(column -> !kept.contains(List.of(column.getName(), column.getType())))
                .forEach(column -> former.put(column.getName(), column.getType()));
        return new StoredTable(changed, partitions, statistics, former, constraints);
    }

    String partitionName(List<String> values) throws MetaException {
        return Warehouse.makePartName(table.getPartitionKeys(), values);
    }

    /** A copy, under the table's present name. */
    Partition export(Partition stored) {
        Partition partition = stored.deepCopy();
        partition.setCatName(table.getCatName());
        partition.setDbName(table.getDbName());
        partition.setTableName(table.getTableName());
        return partition;
    }

    /** Copies of those of the named partitions that exist, in order of name. */
    List<Partition> export(Collection<String> names) {
        return names.stream()
                .sorted()
                .distinct()
                .map(partitions::get)
                .filter(Objects::nonNull)
                .map(this::export)
                .collect(Collectors.toList());
    }
}
