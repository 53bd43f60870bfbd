package dev.udfkit.processor.index;

import dev.udfkit.index.FunctionEntry;
import dev.udfkit.processor.model.Identity;
import dev.udfkit.processor.model.Overload;
import dev.udfkit.processor.model.Parameter;
import dev.udfkit.processor.model.SqlFunction;
import dev.udfkit.processor.model.ValueType;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.util.Elements;

/** Describes functions for the index. */
public final class Entries {
    private Entries() {}

    public static FunctionEntry of(SqlFunction function, Elements elements) {
        Identity identity = function.identity();
        FunctionEntry.Kind kind = function instanceof SqlFunction.Scalar
                ? FunctionEntry.Kind.SCALAR
                : function instanceof SqlFunction.Table ? FunctionEntry.Kind.TABLE : FunctionEntry.Kind.AGGREGATE;
        List<FunctionEntry.Signature> signatures = function.overloads().stream()
                .map(overload -> signature(overload, kind))
                .toList();
        return new FunctionEntry(
                identity.name(),
                identity.aliases(),
                kind,
                identity.className(),
                elements.getBinaryName(identity.owner()).toString(),
                signatures.stream()
                        .map(FunctionEntry.Signature::description)
                        .filter(description -> !description.isEmpty())
                        .findFirst()
                        .orElse(""),
                signatures,
                function.examples());
    }

    private static FunctionEntry.Signature signature(Overload overload, FunctionEntry.Kind kind) {
        List<FunctionEntry.Parameter> parameters = new ArrayList<>();
        for (Parameter argument : overload.arguments()) {
            parameters.add(new FunctionEntry.Parameter(
                    argument.name(),
                    argument.argumentType().sql(),
                    argument.nullable(),
                    parameters.size() >= overload.parameters().size(),
                    argument.varargs(),
                    argument.description()));
        }
        String result = overload.result().sql();
        boolean oneColumn = kind == FunctionEntry.Kind.TABLE && !(overload.result() instanceof ValueType.StructOf);
        return new FunctionEntry.Signature(
                parameters,
                oneColumn ? "struct<col:" + result + ">" : result,
                overload.documentation().description());
    }
}
