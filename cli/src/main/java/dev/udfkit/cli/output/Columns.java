package dev.udfkit.cli.output;

import dev.udfkit.engine.Column;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the formats need to know of a column. */
final class Columns {
    private static final Set<String> NUMBERS = Set.of("tinyint", "smallint", "int", "bigint", "float", "double");

    private Columns() {}

    static boolean isNumber(Column column) {
        return NUMBERS.contains(column.type()) || column.type().startsWith("decimal");
    }

    /** Distinct names, which keep their table's alias only where it tells them apart. */
    static List<String> labels(List<Column> columns) {
        Map<String, Integer> uses = new HashMap<>();
        columns.forEach(column -> uses.merge(bareName(column), 1, Integer::sum));
        List<String> labels = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        for (Column column : columns) {
            String name = uses.getOrDefault(bareName(column), 0) == 1 ? bareName(column) : column.name();
            String label = name;
            for (int copy = 2; !taken.add(label); copy++) {
                label = name + "_" + copy;
            }
            labels.add(label);
        }
        return labels;
    }

    private static String bareName(Column column) {
        return column.name().substring(column.name().indexOf('.') + 1);
    }
}
