package dev.udfkit.processor.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.udfkit.processor.model.Overload;
import dev.udfkit.processor.model.SqlFunction;
import java.util.List;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;

/** Fills in the class of a table function. */
final class TableWriter {
    private final TypeSpec.Builder type;
    private final CallCode calls;

    TableWriter(SqlFunction.Table function, TypeSpec.Builder type, TypeCode types, NameAllocator members) {
        this.type = type;
        calls = new CallCode(function, type, types, members);
    }

    void write() {
        type.superclass(Names.runtime("TableUdtf"))
                .addMethod(calls.constructor())
                .addMethod(calls.signatures(true))
                .addMethod(calls.bind(overload -> CodeBlock.of("")));
        calls.addRowMethod(
                CallCode.override("process", Modifier.PUBLIC).addParameter(Object[].class, "arguments"),
                List.of(),
                this::process);
    }

    private CodeBlock process(Overload overload) {
        CodeBlock.Builder code = calls.takeArguments(overload, false, "return").toBuilder();
        if (!overload.isStatic()) {
            code.add(calls.takeInstance(CodeBlock.of("instance(arguments)"), "return"));
        }
        if (overload.delivery() != Overload.Delivery.CONSUMER) {
            String emit = overload.delivery() == Overload.Delivery.STREAM ? "emitStream" : "emit";
            return code.add(calls.guarded(overload, statement("$L($L)", emit, calls.call(overload))))
                    .build();
        }
        List<? extends VariableElement> parameters = overload.method().getParameters();
        TypeName consumer = Names.of(parameters.getLast().asType());
        return code.addStatement(
                        consumer instanceof ParameterizedTypeName ? "$T out = rows()" : "$T out = rows()::accept",
                        consumer)
                .add(calls.guarded(overload, statement("$L", calls.call(overload, CodeBlock.of("out")))))
                .addStatement("checkRows()")
                .build();
    }

    private static CodeBlock statement(String format, Object... arguments) {
        return CodeBlock.builder().addStatement(format, arguments).build();
    }
}
