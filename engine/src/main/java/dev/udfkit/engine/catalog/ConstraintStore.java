package dev.udfkit.engine.catalog;

import java.util.Collection;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.hadoop.hive.metastore.api.AllTableConstraintsRequest;
import org.apache.hadoop.hive.metastore.api.CheckConstraintsRequest;
import org.apache.hadoop.hive.metastore.api.DefaultConstraintsRequest;
import org.apache.hadoop.hive.metastore.api.ForeignKeysRequest;
import org.apache.hadoop.hive.metastore.api.InvalidObjectException;
import org.apache.hadoop.hive.metastore.api.MetaException;
import org.apache.hadoop.hive.metastore.api.NoSuchObjectException;
import org.apache.hadoop.hive.metastore.api.NotNullConstraintsRequest;
import org.apache.hadoop.hive.metastore.api.PrimaryKeysRequest;
import org.apache.hadoop.hive.metastore.api.SQLAllTableConstraints;
import org.apache.hadoop.hive.metastore.api.SQLCheckConstraint;
import org.apache.hadoop.hive.metastore.api.SQLDefaultConstraint;
import org.apache.hadoop.hive.metastore.api.SQLForeignKey;
import org.apache.hadoop.hive.metastore.api.SQLNotNullConstraint;
import org.apache.hadoop.hive.metastore.api.SQLPrimaryKey;
import org.apache.hadoop.hive.metastore.api.SQLUniqueConstraint;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.hadoop.hive.metastore.api.UniqueConstraintsRequest;
import org.jspecify.annotations.Nullable;

/** The part of the store that holds keys and other constraints. */
interface ConstraintStore extends TableStore {
    @Override
    default SQLAllTableConstraints createTableWithConstraints(Table table, SQLAllTableConstraints constraints)
            throws InvalidObjectException, MetaException {
        createTable(table);
        addPrimaryKeys(constraints.getPrimaryKeys());
        addUniqueConstraints(constraints.getUniqueConstraints());
        addForeignKeys(constraints.getForeignKeys());
        addNotNullConstraints(constraints.getNotNullConstraints());
        addDefaultConstraints(constraints.getDefaultConstraints());
        addCheckConstraints(constraints.getCheckConstraints());
        return constraints;
    }

    @Override
    default void dropConstraint(
            String catalogName, String database, String table, @Nullable String name, boolean missingOk)
            throws NoSuchObjectException {
        // With no name it comes just before the table is dropped, which takes its constraints along.
        if (name == null) {
            return;
        }
        if (!catalog().put(catalog().table(database, table).constraints(), Catalog.normal(name), null) && !missingOk) {
            throw new NoSuchObjectException("The constraint " + name + " does not exist for " + database + "." + table);
        }
    }

    @Override
    default List<SQLPrimaryKey> addPrimaryKeys(List<SQLPrimaryKey> keys) throws MetaException {
        return ConstraintKind.PRIMARY_KEY.add(catalog(), keys);
    }

    @Override
    default List<SQLForeignKey> addForeignKeys(List<SQLForeignKey> keys) throws MetaException {
        return ConstraintKind.FOREIGN_KEY.add(catalog(), keys);
    }

    @Override
    default List<SQLUniqueConstraint> addUniqueConstraints(List<SQLUniqueConstraint> keys) throws MetaException {
        return ConstraintKind.UNIQUE.add(catalog(), keys);
    }

    @Override
    default List<SQLNotNullConstraint> addNotNullConstraints(List<SQLNotNullConstraint> rules) throws MetaException {
        return ConstraintKind.NOT_NULL.add(catalog(), rules);
    }

    @Override
    default List<SQLDefaultConstraint> addDefaultConstraints(List<SQLDefaultConstraint> rules) throws MetaException {
        return ConstraintKind.DEFAULT.add(catalog(), rules);
    }

    @Override
    default List<SQLCheckConstraint> addCheckConstraints(List<SQLCheckConstraint> rules) throws MetaException {
        return ConstraintKind.CHECK.add(catalog(), rules);
    }

    @Override
    default List<SQLPrimaryKey> getPrimaryKeys(PrimaryKeysRequest request) {
        return ConstraintKind.PRIMARY_KEY.of(catalog(), request.getDb_name(), request.getTbl_name());
    }

    /** Either side may be left open. A key whose parent table has gone is gone too. */
    @Override
    default List<SQLForeignKey> getForeignKeys(ForeignKeysRequest request) {
        Collection<Catalog.Name> children = request.getForeign_tbl_name() == null
                ? catalog().tables.keySet()
                : List.of(new Catalog.Name(request.getForeign_db_name(), request.getForeign_tbl_name()));
        Predicate<Catalog.Name> wantedParent = request.getParent_tbl_name() == null
                ? catalog().tables::containsKey
                : new Catalog.Name(request.getParent_db_name(), request.getParent_tbl_name())::equals;
        return children.stream()
                .flatMap(child -> ConstraintKind.FOREIGN_KEY.of(catalog(), child.database(), child.name()).stream())
                .filter(key -> wantedParent.test(new Catalog.Name(key.getPktable_db(), key.getPktable_name())))
                .collect(Collectors.toList());
    }

    @Override
    default List<SQLUniqueConstraint> getUniqueConstraints(UniqueConstraintsRequest request) {
        return ConstraintKind.UNIQUE.of(catalog(), request.getDb_name(), request.getTbl_name());
    }

    @Override
    default List<SQLNotNullConstraint> getNotNullConstraints(NotNullConstraintsRequest request) {
        return ConstraintKind.NOT_NULL.of(catalog(), request.getDb_name(), request.getTbl_name());
    }

    @Override
    default List<SQLDefaultConstraint> getDefaultConstraints(DefaultConstraintsRequest request) {
        return ConstraintKind.DEFAULT.of(catalog(), request.getDb_name(), request.getTbl_name());
    }

    @Override
    default List<SQLCheckConstraint> getCheckConstraints(CheckConstraintsRequest request) {
        return ConstraintKind.CHECK.of(catalog(), request.getDb_name(), request.getTbl_name());
    }

    @Override
    default SQLAllTableConstraints getAllTableConstraints(AllTableConstraintsRequest request) {
        String database = request.getDbName();
        String table = request.getTblName();
        SQLAllTableConstraints all = new SQLAllTableConstraints();
        all.setPrimaryKeys(ConstraintKind.PRIMARY_KEY.of(catalog(), database, table));
        all.setForeignKeys(getForeignKeys(new ForeignKeysRequest(null, null, database, table)));
        all.setUniqueConstraints(ConstraintKind.UNIQUE.of(catalog(), database, table));
        all.setNotNullConstraints(ConstraintKind.NOT_NULL.of(catalog(), database, table));
        all.setDefaultConstraints(ConstraintKind.DEFAULT.of(catalog(), database, table));
        all.setCheckConstraints(ConstraintKind.CHECK.of(catalog(), database, table));
        return all;
    }
}
