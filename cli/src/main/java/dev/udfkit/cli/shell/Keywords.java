package dev.udfkit.cli.shell;

import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.hadoop.hive.ql.parse.HiveParser;

/** The keywords of Hive's grammar, in capitals. */
final class Keywords {
    static final Set<String> ALL = Arrays.stream(HiveParser.tokenNames)
            .filter(token -> token.startsWith("KW_"))
            .map(token -> token.substring("KW_".length()))
            .collect(Collectors.toUnmodifiableSet());

    private Keywords() {}
}
