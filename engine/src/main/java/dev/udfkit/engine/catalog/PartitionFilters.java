package dev.udfkit.engine.catalog;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.conf.HiveConf.ConfVars;
import org.apache.hadoop.hive.metastore.ColumnType;
import org.apache.hadoop.hive.metastore.PartFilterExprUtil;
import org.apache.hadoop.hive.metastore.PartitionExpressionProxy;
import org.apache.hadoop.hive.metastore.Warehouse;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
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
        List<FieldSchema> keys = table.getPartitionKeys();
        // A metastore runs a simple condition in its database, where a text key of the default partition is just text.
        List<String> asText = new ArrayList<>();
        for (String name : names) {
            if (name.contains(nullValue) && isNullOnlyInText(keys, name, nullValue)) {
                asText.add(name);
            }
        }
        if (asText.isEmpty() || !isSimple(evaluator, expression, nullValue)) {
            return evaluator.filterPartitionsByExpr(keys, expression, nullValue, names);
        }
        names.removeAll(new HashSet<>(asText));
        boolean undecided = evaluator.filterPartitionsByExpr(keys, expression, nullValue, names);
        undecided |= evaluator.filterPartitionsByExpr(keys, expression, "", asText);
        names.addAll(asText);
        names.sort(Comparator.naturalOrder());
        return undecided;
    }

    private static boolean isNullOnlyInText(List<FieldSchema> keys, String name, String nullValue)
            throws MetaException {
        List<String> values = Warehouse.makeValsFromName(name, null);
        return IntStream.range(0, keys.size())
                .allMatch(i -> !values.get(i).equals(nullValue)
                        || keys.get(i).getType().matches("string|(var)?char.*"));
    }

    private static boolean isSimple(PartitionExpressionProxy evaluator, byte[] expression, String nullValue) {
        try {
            PartFilterExprUtil.parseFilterTree(evaluator.convertExprToFilter(expression, nullValue, false));
            return true;
        } catch (MetaException beyondTheFilterLanguage) {
            return false;
        }
    }

    /** @param order the positions of the keys and their directions, as in {@code 1,0:-+}; null to order by name */
    static Comparator<String> order(StoredTable table, @Nullable String order, @Nullable String defaultName) {
        Comparator<String> result = Comparator.comparingInt(unused -> 0);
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
