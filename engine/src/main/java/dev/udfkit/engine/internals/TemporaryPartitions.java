package dev.udfkit.engine.internals;

import dev.udfkit.engine.catalog.PartitionFilters;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.apache.hadoop.hive.conf.HiveConf.ConfVars;
import org.apache.hadoop.hive.metastore.api.MetaException;
import org.apache.hadoop.hive.metastore.api.Partition;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.hadoop.hive.ql.optimizer.ppr.PartitionExpressionForMetastore;
import org.jspecify.annotations.Nullable;

/**
 * Hive filters the partitions of a temporary table by turning the condition into JavaScript, for which it needs 50 MB of
 * GraalVM. This takes the condition at the point where Hive would translate it, and evaluates it as for any other table.
 */
public final class TemporaryPartitions extends PartitionExpressionForMetastore {
    private static final String TREE = "org.apache.hadoop.hive.ql.metadata.PartitionTree";
    private static final ThreadLocal<Condition> PENDING = new ThreadLocal<>();

    @SuppressWarnings("ArrayRecordComponent")
    private record Condition(byte[] expression, String defaultName) {}

    static void install() {
        Redirects.method(TREE, "getPartitionsByFilter", TemporaryPartitions.class);
    }

    @Override
    public String convertExprToFilter(byte[] expression, @Nullable String defaultName, boolean decode) {
        PENDING.set(new Condition(
                expression, Objects.toString(defaultName, ConfVars.DEFAULT_PARTITION_NAME.getDefaultValue())));
        return "";
    }

    public static List<Partition> getPartitionsByFilter(Object tree, String filter) throws MetaException {
        Condition condition = Objects.requireNonNull(PENDING.get(), "a condition on partitions");
        PENDING.remove();
        Map<String, Partition> partitions = Reach.get(Reach.field(Reach.type(TREE), "parts"), tree);
        Table table = Reach.get(Reach.field(Reach.type(TREE), "tTable"), tree);
        List<String> names = new ArrayList<>(partitions.keySet());
        PartitionFilters.prune(table, names, condition.expression(), condition.defaultName());
        return names.stream().map(partitions::get).collect(Collectors.toList());
    }
}
