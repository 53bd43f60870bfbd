package dev.udfkit.engine.catalog;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.hive.metastore.TableType;
import org.apache.hadoop.hive.metastore.api.CreationMetadata;
import org.apache.hadoop.hive.metastore.api.GetProjectionsSpec;
import org.apache.hadoop.hive.metastore.api.InvalidObjectException;
import org.apache.hadoop.hive.metastore.api.MetaException;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.hadoop.hive.metastore.api.TableMeta;
import org.apache.hadoop.hive.metastore.api.hive_metastoreConstants;
import org.jspecify.annotations.Nullable;

/** The part of the store that holds tables and views. */
interface TableStore extends DatabaseStore {
    @Override
    default void createTable(Table given) throws InvalidObjectException {
        Table table = Descriptors.normal(given);
        table.setId(catalog().nextId());
        store(new StoredTable(table));
    }

    private void store(StoredTable stored) throws InvalidObjectException {
        Table table = stored.table();
        if (!catalog().databases.containsKey(table.getDbName())) {
            throw new InvalidObjectException("Database " + table.getDbName() + " doesn't exist.");
        }
        catalog().put(catalog().tables, new Catalog.Name(table.getDbName(), table.getTableName()), stored);
    }

    @Override
    default Table alterTable(String catalogName, String database, String name, Table given, @Nullable String writeIds)
            throws InvalidObjectException, MetaException {
        StoredTable old = catalog().existing(database, name);
        Table table = Descriptors.normal(given);
        table.setId(old.table().getId());
        table.setCreateTime(old.table().getCreateTime());
        dropTable(catalogName, database, name);
        store(old.with(table));
        return table.deepCopy();
    }

    @Override
    default boolean dropTable(String catalogName, String database, String name) {
        return catalog().put(catalog().tables, new Catalog.Name(database, name), null);
    }

    @Override
    default @Nullable Table getTable(String catalogName, String database, String name) {
        StoredTable stored = catalog().tables.get(new Catalog.Name(database, name));
        return stored == null ? null : stored.table().deepCopy();
    }

    @Override
    default @Nullable Table getTable(String catalogName, String database, String name, String writeIds) {
        return getTable(catalogName, database, name);
    }

    @Override
    default @Nullable Table getTable(String catalogName, String database, String name, String writeIds, long id) {
        return getTable(catalogName, database, name);
    }

    private Stream<Table> tables(String database, @Nullable String pattern) {
        Predicate<String> wanted = Catalog.pattern(pattern);
        return Catalog.within(catalog().tables, database).values().stream()
                .map(StoredTable::table)
                .filter(table -> wanted.test(table.getTableName()));
    }

    @Override
    default List<String> getTables(
            String catalogName, String database, @Nullable String pattern, @Nullable TableType type, int limit) {
        return tables(database, pattern)
                .filter(table -> type == null || type.name().equals(table.getTableType()))
                .limit(limit < 0 ? Long.MAX_VALUE : limit)
                .map(Table::getTableName)
                .collect(Collectors.toList());
    }

    @Override
    default List<String> getTables(String catalogName, String database, @Nullable String pattern) {
        return getTables(catalogName, database, pattern, null, -1);
    }

    @Override
    default List<String> getAllTables(String catalogName, String database) {
        return getTables(catalogName, database, null);
    }

    @Override
    default List<Table> getTableObjectsByName(String catalogName, String database, List<String> names) {
        return getTableObjectsByName(catalogName, database, names, null, null);
    }

    @Override
    default List<Table> getTableObjectsByName(
            String catalogName,
            String database,
            @Nullable List<String> names,
            @Nullable GetProjectionsSpec projection,
            @Nullable String pattern) {
        Set<String> wanted =
                names == null ? null : names.stream().map(Catalog::normal).collect(Collectors.toSet());
        return tables(database, pattern)
                .filter(table -> wanted == null || wanted.contains(table.getTableName()))
                .map(Table::new)
                .collect(Collectors.toList());
    }

    @Override
    default List<TableMeta> getTableMeta(
            String catalogName, String databases, String pattern, @Nullable List<String> types) {
        return getDatabases(catalogName, databases).stream()
                .flatMap(database -> tables(database, pattern))
                .filter(table -> types == null || types.isEmpty() || types.contains(table.getTableType()))
                .map(table -> new TableMeta(table.getDbName(), table.getTableName(), table.getTableType()))
                .collect(Collectors.toList());
    }

    /** The only filter that Hive's client sends is a pattern for the name. */
    @Override
    default List<String> listTableNamesByFilter(String catalogName, String database, String filter, short max)
            throws MetaException {
        Matcher like = Pattern.compile(hive_metastoreConstants.HIVE_FILTER_FIELD_TABLE_NAME + " like \"(.*)\"")
                .matcher(filter);
        if (!like.matches()) {
            throw new MetaException("Unsupported filter: " + filter);
        }
        return getTables(catalogName, database, like.group(1), null, max);
    }

    @Override
    default void updateCreationMetadata(String catalogName, String database, String name, CreationMetadata metadata)
            throws MetaException {
        StoredTable stored = catalog().existing(database, name);
        Table view = stored.table().deepCopy();
        view.setCreationMetadata(metadata.deepCopy());
        catalog().put(catalog().tables, new Catalog.Name(database, name), stored.with(view));
    }

    @Override
    default List<Table> getAllMaterializedViewObjectsForRewriting(String catalogName) {
        return new ArrayList<>();
    }

    @Override
    default List<String> getMaterializedViewsForRewriting(String catalogName, String database) {
        return new ArrayList<>();
    }

    @Override
    default List<String> isPartOfMaterializedView(String catalogName, String database, String name) {
        return new ArrayList<>();
    }
}
