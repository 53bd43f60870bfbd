package dev.udfkit.processor.write;

import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.CodeBlock;
import dev.udfkit.index.FunctionEntry;
import dev.udfkit.processor.model.Documentation;
import dev.udfkit.processor.model.Overload;
import dev.udfkit.processor.model.SqlFunction;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The text of {@code DESCRIBE FUNCTION}. */
final class Description {
    /** A class file holds no string over 65,535 bytes, and a char takes up to three. */
    private static final int MAX_LENGTH = 20_000;

    private static final Pattern QUERY = Pattern.compile("(?is)\\s*(select|with)\\b.*");

    private static final Pattern SEPARATOR_EDGE = Pattern.compile("(?=[\u2028\u2029])|(?<=[\u2028\u2029])");

    private Description() {}

    static AnnotationSpec of(SqlFunction function) {
        return AnnotationSpec.builder(Names.hive("ql.exec", "Description"))
                .addMember("name", "$S", function.identity().name())
                .addMember("value", literal(brief(function)))
                .addMember("extended", literal(extended(function)))
                .build();
    }

    /** Hive puts the name in use, which may be an alias, in place of {@code _FUNC_}. */
    private static String brief(SqlFunction function) {
        return function.overloads().stream()
                .map(overload -> {
                    String summary = overload.documentation().summary();
                    return overload.signature("_FUNC_") + (summary.isEmpty() ? "" : " - " + summary);
                })
                .collect(joining("\n"));
    }

    private static String extended(SqlFunction function) {
        List<String> lines = new ArrayList<>();
        for (Overload overload : function.overloads()) {
            Documentation documentation = overload.documentation();
            String verb = function instanceof SqlFunction.Table ? " gives rows of " : " returns ";
            lines.add(overload.signature("_FUNC_") + verb + overload.result().sql());
            documentation.details().lines().forEach(line -> lines.add(("  " + line).stripTrailing()));
            overload.arguments().stream()
                    .filter(argument -> !argument.description().isEmpty())
                    .forEach(argument -> lines.add("  " + argument.name() + ": " + argument.description()));
            overload.constants().forEach(constant -> lines.add("  " + constant.name() + " must be a constant."));
            if (!documentation.returns().isEmpty()) {
                lines.add("  Returns " + documentation.returns());
            }
        }
        for (FunctionEntry.Example example : function.examples()) {
            lines.add("Example:");
            lines.add("  > " + (QUERY.matcher(example.call()).matches() ? "" : "SELECT ") + example.call() + ";");
            example.result().forEach(row -> lines.add("  " + row));
            if (example.fails() != null) {
                lines.add("  fails: " + example.fails());
            }
        }
        return String.join("\n", lines);
    }

    /** JavaPoet would break the line inside a string at Unicode's line and paragraph separators. */
    private static CodeBlock literal(String text) {
        List<CodeBlock> pieces = new ArrayList<>();
        for (String piece : SEPARATOR_EDGE.split(clipped(text), -1)) {
            boolean separator = piece.equals("\u2028") || piece.equals("\u2029");
            pieces.add(
                    separator
                            ? CodeBlock.of("\"\\u$L\"", Integer.toHexString(piece.charAt(0)))
                            : CodeBlock.of("$S", piece));
        }
        return CodeBlock.join(pieces, " + ");
    }

    private static String clipped(String text) {
        return text.length() <= MAX_LENGTH ? text : text.substring(0, MAX_LENGTH) + "...";
    }
}
