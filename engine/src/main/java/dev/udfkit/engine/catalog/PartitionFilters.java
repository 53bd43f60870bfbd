package dev.udfkit.engine.catalog;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.conf.HiveConf.ConfVars;
import org.apache.hadoop.hive.metastore.ColumnType;
import org.apache.hadoop.hive.metastore.Warehouse;
import org.apache.hadoop.hive.metastore.api.MetaException;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.hadoop.hive.metastore.utils.MetaStoreUtils;
import org.apache.hadoop.hive.ql.optimizer.ppr.PartitionExpressionForMetastore;
import org.jspecify.annotations.Nullable;

/** Selects and orders the names of a table's partitions. */
public final class PartitionFilters {
    private static final String DEFAULT_NAME = ConfVars.DEFAULT_PARTITION_NAME.getDefaultValue();

    private PartitionFilters() {}

    /** Those whose leading values are the given ones, where an empty value matches any. */
    static List<String> byValues(StoredTable table, List<String> values) throws MetaException {
        if (values.size() > table.table().getPartitionKeysSize()) {
            throw new MetaException("Incorrect number of partition values: " + values);
        }
        List<String> names = new ArrayList<>();
        table.partitions().forEach((name, partition) -> {
            if (IntStream.range(0, values.size())
                    .allMatch(i -> values.get(i) == null
                            || values.get(i).isEmpty()
                            || values.get(i).equals(partition.getValues().get(i)))) {
                names.add(name);
            }
        });
        return names;
    }

    static List<String> byExpression(StoredTable table, byte[] expression, @Nullable String defaultName)
            throws MetaException {
        List<String> names = new ArrayList<>(table.partitions().keySet());
        prune(table.table(), names, expression, defaultName);
        return names;
    }

    /** Removes the names that a serialised expression rules out, and tells whether it left any undecided. */
    public static boolean prune(Table table, List<String> names, byte[] expression, @Nullable String defaultName)
            throws MetaException {
        PartitionExpressionForMetastore evaluator = new PartitionExpressionForMetastore();
        String nullValue = orDefault(defaultName);
        List<String> withNull =
                names.stream().filter(name -> name.contains(nullValue)).toList();
        boolean undecided = evaluator.filterPartitionsByExpr(table.getPartitionKeys(), expression, nullValue, names);
        Optional<SimpleFilter> simple =
                withNull.isEmpty() ? Optional.empty() : SimpleFilter.of(table, evaluator, expression, nullValue);
        if (simple.isPresent()) {
            names.removeIf(name -> name.contains(nullValue));
            for (String name : withNull) {
                if (simple.get().matches(Warehouse.makeValsFromName(name, null))) {
                    names.add(name);
                }
            }
            names.sort(Comparator.naturalOrder());
        }
        return undecided;
    }

    /** @param order the positions of the keys and their directions, as in {@code 1,0:-+}; null to order by name */
    static Comparator<String> order(StoredTable table, @Nullable String order, @Nullable String defaultName) {
        Comparator<String> result = Comparator.comparingInt(_ -> 0);
        for (Object[] key : MetaStoreUtils.makeOrderSpecs(order)) {
            int position = (Integer) key[0];
            boolean integral = ColumnType.IntegralTypes.contains(
                    table.table().getPartitionKeys().get(position).getType());
            Comparator<String> values =
                    integral ? Comparator.comparingLong(Long::parseLong) : Comparator.naturalOrder();
            Comparator<String> byKey = Comparator.comparing(
                    name -> {
                        String value = Objects.requireNonNull(table.partitions().get(name))
                                .getValues()
                                .get(position);
                        return value.equals(orDefault(defaultName)) ? null : value;
                    },
                    Comparator.nullsLast(values));
            result = result.thenComparing("desc".equalsIgnoreCase((String) key[1]) ? byKey.reversed() : byKey);
        }
        return result.thenComparing(Comparator.naturalOrder());
    }

    private static String orDefault(@Nullable String name) {
        return name == null || name.isEmpty() ? DEFAULT_NAME : name;
    }
}
