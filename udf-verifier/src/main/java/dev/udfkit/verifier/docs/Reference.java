package dev.udfkit.verifier.docs;

import dev.udfkit.index.FunctionEntry;
import dev.udfkit.index.FunctionEntry.Example;
import dev.udfkit.index.FunctionEntry.Parameter;
import dev.udfkit.index.FunctionEntry.Signature;
import dev.udfkit.index.FunctionIndex;
import dev.udfkit.verifier.jar.Examples;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The reference page for the functions of an index. */
public final class Reference {
    private Reference() {}

    public static String markdown(String title, FunctionIndex index) {
        return write(title, index, new MarkdownDocument());
    }

    public static String html(String title, FunctionIndex index) {
        return write(title, index, new HtmlDocument());
    }

    private static String write(String title, FunctionIndex index, Document page) {
        page.contents(
                title,
                index.functions().stream()
                        .map(function ->
                                List.of(function.name(), kind(function), firstSentence(function.description())))
                        .toList());
        for (FunctionEntry function : index.functions()) {
            page.heading(function.name());
            if (function.signatures().isEmpty()) {
                page.prose(function.description());
            }
            for (Signature signature : function.signatures()) {
                page.code(declaration(function, signature));
                page.prose(
                        signature.description().isBlank()
                                        && function.signatures().indexOf(signature) == 0
                                ? function.description()
                                : signature.description());
                if (!signature.parameters().isEmpty()) {
                    page.table(
                            List.of("Parameter", "Type", "If NULL", "Meaning"),
                            signature.parameters().stream()
                                    .map(parameter -> row(function, parameter))
                                    .toList());
                }
            }
            if (!function.examples().isEmpty()) {
                page.code(function.examples().stream().map(Reference::example).collect(Collectors.joining("\n\n")));
            }
            page.prose("Class: " + function.className()
                    + (function.aliases().isEmpty() ? "" : ". Also named: " + String.join(", ", function.aliases())));
        }
        return page.finish(title);
    }

    private static String kind(FunctionEntry function) {
        return function.kind().name().toLowerCase(Locale.ROOT);
    }

    private static String firstSentence(String text) {
        return text.strip().split("(?<=\\.)\\s|\\n\\s*\\n", 2)[0];
    }

    private static String declaration(FunctionEntry function, Signature signature) {
        return signature.parameters().stream()
                .map(parameter -> parameter.name() + " " + type(parameter))
                .collect(Collectors.joining(", ", function.name() + "(", ") -> " + signature.returnType()));
    }

    private static String type(Parameter parameter) {
        return (parameter.constant() ? "constant " : "") + parameter.type() + (parameter.varargs() ? "..." : "");
    }

    private static List<String> row(FunctionEntry function, Parameter parameter) {
        String ifNull = function.kind() == FunctionEntry.Kind.SCALAR ? "the result is NULL" : "the row is skipped";
        return List.of(
                parameter.name(),
                type(parameter),
                parameter.nullable() || parameter.varargs() ? "allowed" : ifNull,
                parameter.description());
    }

    /** In the form of a SQL test file. */
    private static String example(Example example) {
        return Examples.query(example) + ";"
                + (example.fails() != null
                        ? "\n--! " + example.fails()
                        : example.result().stream().map(row -> "\n--> " + row).collect(Collectors.joining()));
    }
}
