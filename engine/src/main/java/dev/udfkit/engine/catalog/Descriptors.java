package dev.udfkit.engine.catalog;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.apache.hadoop.hive.metastore.TableType;
import org.apache.hadoop.hive.metastore.Warehouse;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.metastore.api.Partition;
import org.apache.hadoop.hive.metastore.api.SkewedInfo;
import org.apache.hadoop.hive.metastore.api.StorageDescriptor;
import org.apache.hadoop.hive.metastore.api.Table;
import org.jspecify.annotations.Nullable;

/** Gives stored objects the form in which Hive's database-backed store returns them, which its callers rely on. */
final class Descriptors {
    private Descriptors() {}

    static Table normal(Table given) {
        Table table = given.deepCopy();
        table.setCatName(Warehouse.DEFAULT_CATALOG_NAME);
        table.setDbName(Catalog.normal(table.getDbName()));
        table.setTableName(Catalog.normal(table.getTableName()));
        table.setParameters(withoutNulls(table.getParameters()));
        table.setPartitionKeys(lowerCase(table.getPartitionKeys()));
        table.setRewriteEnabled(table.isRewriteEnabled());
        table.unsetPrivileges();
        table.unsetTemporary();
        table.unsetColStats();
        String type = table.getTableType();
        if (type == null
                || type.equals(TableType.MANAGED_TABLE.name())
                || type.equals(TableType.EXTERNAL_TABLE.name())) {
            boolean external = Boolean.parseBoolean(table.getParameters().get("EXTERNAL"));
            table.setTableType((external ? TableType.EXTERNAL_TABLE : TableType.MANAGED_TABLE).name());
        }
        normalize(table.getSd());
        return table;
    }

    static Partition normal(Partition given) {
        Partition partition = given.deepCopy();
        partition.setParameters(withoutNulls(partition.getParameters()));
        partition.unsetPrivileges();
        partition.unsetColStats();
        normalize(partition.getSd());
        return partition;
    }

    private static void normalize(@Nullable StorageDescriptor storage) {
        if (storage == null) {
            return;
        }
        storage.setCols(lowerCase(storage.getCols()));
        storage.setParameters(withoutNulls(storage.getParameters()));
        storage.setBucketCols(Objects.requireNonNullElseGet(storage.getBucketCols(), ArrayList::new));
        storage.setSortCols(Objects.requireNonNullElseGet(storage.getSortCols(), ArrayList::new));
        storage.getSortCols().forEach(order -> order.setCol(Catalog.normal(order.getCol())));
        storage.setStoredAsSubDirectories(storage.isStoredAsSubDirectories());
        if (storage.getSkewedInfo() == null) {
            storage.setSkewedInfo(new SkewedInfo(new ArrayList<>(), new ArrayList<>(), new HashMap<>()));
        }
        if (storage.getSerdeInfo() != null) {
            storage.getSerdeInfo()
                    .setParameters(withoutNulls(storage.getSerdeInfo().getParameters()));
        }
    }

    private static List<FieldSchema> lowerCase(@Nullable List<FieldSchema> columns) {
        if (columns == null) {
            return new ArrayList<>();
        }
        columns.forEach(column -> column.setName(column.getName().toLowerCase(Locale.ROOT)));
        return columns;
    }

    static Map<String, String> withoutNulls(@Nullable Map<String, String> parameters) {
        Map<String, String> copy = parameters == null ? new HashMap<>() : new HashMap<>(parameters);
        copy.values().removeIf(Objects::isNull);
        return copy;
    }
}
