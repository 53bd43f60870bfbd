package dev.udfkit.engine.catalog;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.apache.hadoop.hive.metastore.RawStore;
import org.apache.hadoop.hive.metastore.Warehouse;
import org.apache.hadoop.hive.metastore.api.Database;
import org.apache.hadoop.hive.metastore.api.DatabaseType;
import org.apache.hadoop.hive.metastore.api.NoSuchObjectException;
import org.jspecify.annotations.Nullable;

/** The part of the store that holds databases. There is one Hive catalog, so its name is ignored throughout. */
interface DatabaseStore extends RawStore {
    Catalog catalog();

    @Override
    default org.apache.hadoop.hive.metastore.api.Catalog getCatalog(String name) throws NoSuchObjectException {
        if (!Warehouse.DEFAULT_CATALOG_NAME.equalsIgnoreCase(name)) {
            throw new NoSuchObjectException("No catalog " + name);
        }
        return new org.apache.hadoop.hive.metastore.api.Catalog(
                Warehouse.DEFAULT_CATALOG_NAME, catalog().warehouse());
    }

    @Override
    default List<String> getCatalogs() {
        return new ArrayList<>(List.of(Warehouse.DEFAULT_CATALOG_NAME));
    }

    @Override
    default void createDatabase(Database given) {
        Database database = given.deepCopy();
        database.setName(Catalog.normal(database.getName()));
        database.setCatalogName(Warehouse.DEFAULT_CATALOG_NAME);
        database.setParameters(Descriptors.withoutNulls(database.getParameters()));
        database.setType(Objects.requireNonNullElse(database.getType(), DatabaseType.NATIVE));
        catalog().put(catalog().databases, database.getName(), database);
    }

    @Override
    default Database getDatabase(String catalogName, String name) throws NoSuchObjectException {
        Database database = catalog().databases.get(Catalog.normal(name));
        if (database == null) {
            throw new NoSuchObjectException("database " + catalogName + "." + name);
        }
        return database.deepCopy();
    }

    @Override
    default boolean alterDatabase(String catalogName, String name, Database database) {
        createDatabase(database);
        return true;
    }

    @Override
    default boolean dropDatabase(String catalogName, String name) {
        return catalog().put(catalog().databases, Catalog.normal(name), null);
    }

    @Override
    default List<String> getDatabases(String catalogName, @Nullable String pattern) {
        return catalog().databases.keySet().stream()
                .filter(Catalog.pattern(pattern))
                .collect(Collectors.toList());
    }

    @Override
    default List<String> getAllDatabases(String catalogName) {
        return getDatabases(catalogName, null);
    }

    @Override
    default List<Database> getDatabaseObjects(String catalogName, String pattern) {
        return getDatabases(catalogName, pattern).stream()
                .map(catalog().databases::get)
                .map(Database::new)
                .collect(Collectors.toList());
    }
}
