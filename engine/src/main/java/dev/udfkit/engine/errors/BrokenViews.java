package dev.udfkit.engine.errors;

import dev.udfkit.engine.catalog.Catalog;
import dev.udfkit.engine.internals.Configurations;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.metadata.Table;
import org.apache.hadoop.hive.ql.session.SessionState;

/**
 * Places a failure that Hive reports with no position, as it does when a column under a view has changed its type. Each
 * view is compiled alone, to find the innermost that fails.
 */
final class BrokenViews {
    private final ErrorReport.Compiler compiler;
    private final Catalog catalog = Configurations.get(SessionState.get().getConf(), Catalog.class);

    BrokenViews(ErrorReport.Compiler compiler) {
        this.compiler = compiler;
    }

    /** Empty if every view that the source uses compiles. */
    Optional<String> explain(Source source, String sentence) throws HiveException {
        for (Source.Use use : source.uses()) {
            Optional<Source> view = definition(use);
            if (view.isPresent() && !compiles(view.get())) {
                Optional<String> deeper = explain(view.get(), sentence);
                String inner = deeper.isPresent() ? deeper.get() : blameColumn(view.get(), sentence);
                return Optional.of(
                        inner + usedHere(source, use.offset(), use.name().replaceFirst(".*\\.", ""), use.alias()));
            }
        }
        return Optional.empty();
    }

    static String usedHere(Source source, int offset, String view, String alias) {
        return "\n" + source.render(offset, "View " + view + " is used here as " + alias + ".");
    }

    private static Optional<Source> definition(Source.Use use) throws HiveException {
        return Names.table(use)
                .filter(Table::isView)
                .map(view -> Source.ofView(view.getTableName(), view.getViewExpandedText()));
    }

    private boolean compiles(Source view) {
        try {
            compiler.compile(view.sql());
            return true;
        } catch (Exception | AssertionError broken) {
            return false;
        }
    }

    /** Points at the first use of a column whose type has changed. */
    private String blameColumn(Source view, String sentence) throws HiveException {
        Map<String, String> changes = new LinkedHashMap<>();
        collectChanges(view, changes);
        int offset = changes.keySet().stream()
                .flatMapToInt(column -> view.find(column).stream())
                .min()
                .orElse(0);
        return view.render(offset, sentence + String.join("", changes.values()));
    }

    private void collectChanges(Source source, Map<String, String> changes) throws HiveException {
        for (Source.Use use : source.uses()) {
            Optional<Source> view = definition(use);
            if (view.isPresent()) {
                collectChanges(view.get(), changes);
            }
            Names.table(use).ifPresent(table -> {
                Map<String, String> former = catalog.formerTypes(table.getDbName(), table.getTableName());
                for (FieldSchema column : table.getAllCols()) {
                    String before = former.getOrDefault(column.getName(), column.getType());
                    if (!before.equals(column.getType())) {
                        changes.put(
                                column.getName(),
                                " Column " + table.getTableName() + "." + column.getName() + " has changed from "
                                        + before + " to " + column.getType() + ".");
                    }
                }
            });
        }
    }
}
