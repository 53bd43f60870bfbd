package dev.udfkit.engine.catalog;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.hadoop.hive.metastore.Warehouse;
import org.apache.hadoop.hive.metastore.api.Database;
import org.apache.hadoop.hive.metastore.api.DatabaseType;
import org.apache.hadoop.hive.metastore.api.MetaException;
import org.apache.hadoop.hive.metastore.api.NoSuchObjectException;
import org.apache.hadoop.hive.metastore.api.PrincipalType;
import org.jspecify.annotations.Nullable;

/** The databases, tables and functions of one engine. Stored objects are never changed, only replaced. */
public final class Catalog {
    final NavigableMap<String, Database> databases = new TreeMap<>();
    final NavigableMap<Name, StoredTable> tables = new TreeMap<>();
    final NavigableMap<Name, org.apache.hadoop.hive.metastore.api.Function> functions = new TreeMap<>();
    private final String warehouse;
    final String id = UUID.randomUUID().toString();

    private final Deque<Runnable> undo = new ArrayDeque<>();
    private int openTransactions;
    private long lastId;

    /** A name within a database, in lower case. */
    record Name(String database, String name) implements Comparable<Name> {
        Name {
            database = normal(database);
            name = normal(name);
        }

        @Override
        public int compareTo(Name other) {
            int order = database.compareTo(other.database);
            return order != 0 ? order : name.compareTo(other.name);
        }
    }

    public Catalog(Path folder) {
        warehouse = "file:" + folder.toUri().getPath();
        Database first = new Database(
                Warehouse.DEFAULT_DATABASE_NAME, Warehouse.DEFAULT_DATABASE_COMMENT, warehouse, new HashMap<>());
        first.setCatalogName(Warehouse.DEFAULT_CATALOG_NAME);
        first.setOwnerName("public");
        first.setOwnerType(PrincipalType.ROLE);
        first.setType(DatabaseType.NATIVE);
        databases.put(first.getName(), first);
    }

    public String warehouse() {
        return warehouse;
    }

    /** By column, the type that it had before ALTER TABLE last changed it. */
    public synchronized Map<String, String> formerTypes(String database, String table) {
        StoredTable stored = tables.get(new Name(database, table));
        return stored == null ? Map.of() : stored.formerTypes();
    }

    static String normal(String identifier) {
        return identifier.trim().toLowerCase(Locale.ROOT);
    }

    /** Tests names against a metastore pattern: alternatives between bars, with a star for any text. */
    static Predicate<String> pattern(@Nullable String pattern) {
        return pattern == null
                ? name -> true
                : Pattern.compile(normal(pattern).replace(".*", "*").replace("*", ".*"))
                        .asMatchPredicate();
    }

    static <V> SortedMap<Name, V> within(NavigableMap<Name, V> map, String database) {
        return map.subMap(new Name(database, ""), new Name(database, String.valueOf(Character.MAX_VALUE)));
    }

    StoredTable table(String database, String name) throws NoSuchObjectException {
        StoredTable table = tables.get(new Name(database, name));
        if (table == null) {
            throw new NoSuchObjectException(database + "." + name + " table not found");
        }
        return table;
    }

    /** For the calls whose signature cannot report a missing table as such. */
    StoredTable existing(String database, String name) throws MetaException {
        try {
            return table(database, name);
        } catch (NoSuchObjectException e) {
            throw new MetaException(e.getMessage());
        }
    }

    long nextId() {
        return ++lastId;
    }

    /** Sets an entry, or removes it given null, so that a rollback can restore it. Returns whether it existed. */
    <K, V> boolean put(Map<K, V> map, K key, @Nullable V value) {
        V old = value == null ? map.remove(key) : map.put(key, value);
        if (openTransactions > 0) {
            undo.push(() -> map.compute(key, (sameKey, current) -> old));
        }
        return old != null;
    }

    void begin() {
        openTransactions++;
    }

    /** False if an inner transaction has rolled back. */
    boolean commit() {
        if (openTransactions == 0) {
            return false;
        }
        if (--openTransactions == 0) {
            undo.clear();
        }
        return true;
    }

    void rollback() {
        openTransactions = 0;
        while (!undo.isEmpty()) {
            undo.pop().run();
        }
    }

    boolean inTransaction() {
        return openTransactions > 0;
    }
}
