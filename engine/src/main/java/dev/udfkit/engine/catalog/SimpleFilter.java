package dev.udfkit.engine.catalog;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.hadoop.hive.metastore.ColumnType;
import org.apache.hadoop.hive.metastore.PartFilterExprUtil;
import org.apache.hadoop.hive.metastore.PartitionExpressionProxy;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.metastore.api.MetaException;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.hadoop.hive.metastore.parser.ExpressionTree;

/**
 * A condition that a metastore would run in its own database. There the partition for NULL is only a special name, so
 * such a condition can match it where SQL would not.
 *
 * @param temporary whether the table is, for which Hive compares even an integer key with that name
 */
record SimpleFilter(ExpressionTree.TreeNode root, List<FieldSchema> keys, String nullName, boolean temporary) {
    private static final Pattern TEXT = Pattern.compile("string|(var)?char.*");

    /** Empty if the condition, or the type of a key, is beyond a metastore's database. */
    static Optional<SimpleFilter> of(Table table, PartitionExpressionProxy proxy, byte[] expression, String nullName) {
        if (!table.getPartitionKeys().stream()
                .allMatch(key -> isText(key) || isInteger(key) || key.getType().equals("date"))) {
            return Optional.empty();
        }
        try {
            ExpressionTree tree =
                    PartFilterExprUtil.parseFilterTree(proxy.convertExprToFilter(expression, nullName, false));
            return Optional.of(
                    new SimpleFilter(tree.getRoot(), table.getPartitionKeys(), nullName, table.isTemporary()));
        } catch (MetaException beyondTheFilterLanguage) {
            return Optional.empty();
        }
    }

    private static boolean isText(FieldSchema key) {
        return TEXT.matcher(key.getType()).matches();
    }

    private static boolean isInteger(FieldSchema key) {
        return ColumnType.IntegralTypes.contains(key.getType());
    }

    boolean matches(List<String> values) {
        return matches(root, values);
    }

    private boolean matches(ExpressionTree.TreeNode node, List<String> values) {
        if (node instanceof ExpressionTree.LeafNode leaf) {
            int position = keys.stream().map(FieldSchema::getName).toList().indexOf(Catalog.normal(leaf.keyName));
            return matches(leaf, keys.get(position), values.get(position));
        }
        return node.getAndOr() == ExpressionTree.LogicalOperator.AND
                ? matches(node.getLhs(), values) && matches(node.getRhs(), values)
                : matches(node.getLhs(), values) || matches(node.getRhs(), values);
    }

    private boolean matches(ExpressionTree.LeafNode leaf, FieldSchema key, String value) {
        String constant = leaf.value.toString();
        if (value.equals(nullName) && !isText(key) && !constant.equals(nullName)) {
            return temporary && ExpressionTree.Operator.isNotEqualOperator(leaf.operator);
        }
        int order = isInteger(key) && leaf.value instanceof Long number
                ? Long.compare(Long.parseLong(value), number)
                : value.compareTo(constant);
        order = leaf.isReverseOrder ? -Integer.signum(order) : order;
        return switch (leaf.operator) {
            case EQUALS -> order == 0;
            case NOTEQUALS, NOTEQUALS2 -> order != 0;
            case LESSTHAN -> order < 0;
            case LESSTHANOREQUALTO -> order <= 0;
            case GREATERTHAN -> order > 0;
            case GREATERTHANOREQUALTO -> order >= 0;
            case LIKE -> value.matches(org.apache.hadoop.hive.ql.udf.UDFLike.likePatternToRegExp(constant));
        };
    }
}
