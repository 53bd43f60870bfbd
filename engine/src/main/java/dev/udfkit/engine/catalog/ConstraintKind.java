package dev.udfkit.engine.catalog;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.apache.hadoop.hive.metastore.api.MetaException;
import org.apache.hadoop.hive.metastore.api.SQLCheckConstraint;
import org.apache.hadoop.hive.metastore.api.SQLDefaultConstraint;
import org.apache.hadoop.hive.metastore.api.SQLForeignKey;
import org.apache.hadoop.hive.metastore.api.SQLNotNullConstraint;
import org.apache.hadoop.hive.metastore.api.SQLPrimaryKey;
import org.apache.hadoop.hive.metastore.api.SQLUniqueConstraint;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.thrift.TBase;
import org.jspecify.annotations.Nullable;

/** How to name and find the constraints of one kind, whose Thrift classes have the same fields under other names. */
record ConstraintKind<T extends TBase<?, ?>>(
        Class<T> type,
        Function<T, Catalog.Name> table,
        BiConsumer<T, Table> setTable,
        Function<T, @Nullable String> name,
        BiConsumer<T, String> setName,
        Predicate<T> startsConstraint) {

    static final ConstraintKind<SQLPrimaryKey> PRIMARY_KEY = new ConstraintKind<>(
            SQLPrimaryKey.class,
            key -> new Catalog.Name(key.getTable_db(), key.getTable_name()),
            (key, table) -> {
                key.setTable_db(table.getDbName());
                key.setTable_name(table.getTableName());
            },
            SQLPrimaryKey::getPk_name,
            SQLPrimaryKey::setPk_name,
            key -> key.getKey_seq() == 1);
    static final ConstraintKind<SQLForeignKey> FOREIGN_KEY = new ConstraintKind<>(
            SQLForeignKey.class,
            key -> new Catalog.Name(key.getFktable_db(), key.getFktable_name()),
            (key, table) -> {
                key.setFktable_db(table.getDbName());
                key.setFktable_name(table.getTableName());
            },
            SQLForeignKey::getFk_name,
            SQLForeignKey::setFk_name,
            key -> key.getKey_seq() == 1);
    static final ConstraintKind<SQLUniqueConstraint> UNIQUE = new ConstraintKind<>(
            SQLUniqueConstraint.class,
            key -> new Catalog.Name(key.getTable_db(), key.getTable_name()),
            (key, table) -> {
                key.setTable_db(table.getDbName());
                key.setTable_name(table.getTableName());
            },
            SQLUniqueConstraint::getUk_name,
            SQLUniqueConstraint::setUk_name,
            key -> key.getKey_seq() == 1);
    static final ConstraintKind<SQLNotNullConstraint> NOT_NULL = new ConstraintKind<>(
            SQLNotNullConstraint.class,
            rule -> new Catalog.Name(rule.getTable_db(), rule.getTable_name()),
            (rule, table) -> {
                rule.setTable_db(table.getDbName());
                rule.setTable_name(table.getTableName());
            },
            SQLNotNullConstraint::getNn_name,
            SQLNotNullConstraint::setNn_name,
            rule -> true);
    static final ConstraintKind<SQLDefaultConstraint> DEFAULT = new ConstraintKind<>(
            SQLDefaultConstraint.class,
            rule -> new Catalog.Name(rule.getTable_db(), rule.getTable_name()),
            (rule, table) -> {
                rule.setTable_db(table.getDbName());
                rule.setTable_name(table.getTableName());
            },
            SQLDefaultConstraint::getDc_name,
            SQLDefaultConstraint::setDc_name,
            rule -> true);
    static final ConstraintKind<SQLCheckConstraint> CHECK = new ConstraintKind<>(
            SQLCheckConstraint.class,
            rule -> new Catalog.Name(rule.getTable_db(), rule.getTable_name()),
            (rule, table) -> {
                rule.setTable_db(table.getDbName());
                rule.setTable_name(table.getTableName());
            },
            SQLCheckConstraint::getDc_name,
            SQLCheckConstraint::setDc_name,
            rule -> true);

    /** Stores one object for each column of each constraint, and names the constraints that have no name. */
    List<T> add(Catalog catalog, @Nullable List<T> columns) throws MetaException {
        List<T> added = Objects.requireNonNullElseGet(columns, ArrayList::new);
        String current = "";
        for (T column : added) {
            Catalog.Name owner = table.apply(column);
            Map<String, List<TBase<?, ?>>> constraints =
                    catalog.existing(owner.database(), owner.name()).constraints();
            if (startsConstraint.test(column)) {
                current = Catalog.normal(
                        Objects.requireNonNullElseGet(name.apply(column), () -> "c_" + catalog.nextId()));
                if (constraints.containsKey(current)) {
                    throw new MetaException("Constraint name already exists: " + current);
                }
            }
            setName.accept(column, current);
            List<TBase<?, ?>> parts = new ArrayList<>(constraints.getOrDefault(current, List.of()));
            parts.add(column.deepCopy());
            catalog.put(constraints, current, parts);
        }
        return added;
    }

    /** Copies, under the table's present name. */
    List<T> of(Catalog catalog, String database, String tableName) {
        StoredTable stored = catalog.tables.get(new Catalog.Name(database, tableName));
        List<T> found = new ArrayList<>();
        if (stored != null) {
            stored.constraints().values().stream()
                    .flatMap(List::stream)
                    .filter(type::isInstance)
                    .forEach(column -> found.add(type.cast(column.deepCopy())));
            found.forEach(column -> setTable.accept(column, stored.table()));
        }
        return found;
    }
}
