package dev.udfkit.engine.catalog;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.hadoop.hive.metastore.api.Function;
import org.apache.hadoop.hive.metastore.api.InvalidObjectException;
import org.jspecify.annotations.Nullable;

/** The part of the store that holds permanent functions. */
interface FunctionStore extends DatabaseStore {
    @Override
    default void createFunction(Function given) throws InvalidObjectException {
        if (!catalog().databases.containsKey(Catalog.normal(given.getDbName()))) {
            throw new InvalidObjectException("Database " + given.getDbName() + " doesn't exist.");
        }
        catalog()
                .put(
                        catalog().functions,
                        new Catalog.Name(given.getDbName(), given.getFunctionName()),
                        given.deepCopy());
    }

    @Override
    default void alterFunction(String catalogName, String database, String name, Function function)
            throws InvalidObjectException {
        dropFunction(catalogName, database, name);
        createFunction(function);
    }

    @Override
    default void dropFunction(String catalogName, String database, String name) {
        catalog().put(catalog().functions, new Catalog.Name(database, name), null);
    }

    @Override
    default @Nullable Function getFunction(String catalogName, String database, String name) {
        Function function = catalog().functions.get(new Catalog.Name(database, name));
        return function == null ? null : function.deepCopy();
    }

    @Override
    default List<Function> getAllFunctions(String catalogName) {
        return catalog().functions.values().stream().map(Function::new).collect(Collectors.toList());
    }

    @Override
    @SuppressWarnings("deprecation")
    default List<String> getFunctions(String catalogName, String database, String pattern) {
        return getFunctionsRequest(catalogName, database, pattern, true);
    }

    @Override
    @SuppressWarnings("unchecked")
    default <T> List<T> getFunctionsRequest(String catalogName, String database, String pattern, boolean namesOnly) {
        Predicate<String> wanted = Catalog.pattern(pattern);
        return Catalog.within(catalog().functions, database).entrySet().stream()
                .filter(entry -> wanted.test(entry.getKey().name()))
                .map(entry -> (T)
                        (namesOnly ? entry.getKey().name() : entry.getValue().deepCopy()))
                .collect(Collectors.toList());
    }
}
