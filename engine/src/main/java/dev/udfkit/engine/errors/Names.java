package dev.udfkit.engine.errors;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.hadoop.hive.conf.HiveConf.ConfVars;
import org.apache.hadoop.hive.ql.exec.FunctionRegistry;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.metadata.Table;

/** Recognises a message about an unknown name, and knows the names that could have been meant. */
final class Names {
    private static final Pattern UNKNOWN = Pattern.compile(
            "(Invalid function|column reference|Table not found|Database does not exist:|hive configuration|cannot find field)"
                    + " '?([\\w.]*\\w)");
    private static final Pattern LISTED = Pattern.compile("(?:possible column names are: |\\) in \\[)([^)\\]]*)");
    private static final Pattern QUOTED = Pattern.compile("'([^'\\s]+)'");

    private Names() {}

    /** Where a message with no position points: at the name that it is about. */
    static OptionalInt locate(String sentence, Source source) {
        Matcher unknown = UNKNOWN.matcher(sentence);
        Matcher quoted = QUOTED.matcher(sentence);
        if (unknown.find()) {
            String name = unknown.group(2);
            return unknown.group(1).equals("Invalid function")
                    ? source.findCall(name)
                    : source.find(name.substring(name.lastIndexOf('.') + 1));
        }
        return quoted.find() ? source.find(quoted.group(1)) : OptionalInt.empty();
    }

    static String suggest(String sentence, Source source) throws HiveException {
        Matcher unknown = UNKNOWN.matcher(sentence);
        if (!unknown.find()) {
            return "";
        }
        Collection<String> known = switch (unknown.group(1)) {
            case "Invalid function" -> FunctionRegistry.getFunctionNames();
            case "Table not found" -> Hive.get().getAllTables();
            case "Database does not exist:" -> Hive.get().getAllDatabases();
            case "hive configuration" ->
                Arrays.stream(ConfVars.values()).map(setting -> setting.varname).toList();
            default -> columns(sentence, source);
        };
        String typed = unknown.group(2);
        if (unknown.group(1).equals("Invalid function") && known.contains(typed.toLowerCase(Locale.ROOT))) {
            return " It exists, but only an aggregate or a window function takes OVER.";
        }
        return Suggestions.nearest(
                typed,
                known.stream().filter(name -> !name.equalsIgnoreCase(typed)).toList());
    }

    private static List<String> columns(String sentence, Source source) throws HiveException {
        Matcher listed = LISTED.matcher(sentence);
        if (listed.find()) {
            return Arrays.stream(listed.group(1).split(", ", -1))
                    .map(name -> name.replaceFirst(".*[.:]", ""))
                    .toList();
        }
        List<String> names = source.columnAliases().collect(Collectors.toList());
        for (Source.Use use : source.uses()) {
            table(use).ifPresent(table -> table.getAllCols().forEach(column -> names.add(column.getName())));
        }
        return names;
    }

    static Optional<Table> table(Source.Use use) throws HiveException {
        return Optional.ofNullable(Hive.get().getTable(use.name(), false));
    }
}
