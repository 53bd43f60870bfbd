package dev.udfkit.processor.write;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.udfkit.processor.model.Overload;
import dev.udfkit.processor.model.SqlFunction;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Modifier;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/** Fills in the class of a scalar function. */
final class ScalarWriter {
    private final SqlFunction.Scalar function;
    private final TypeSpec.Builder type;
    private final CallCode calls;
    private final Elements elements;
    private final Set<String> resultFields = new HashSet<>();

    ScalarWriter(
            SqlFunction.Scalar function,
            TypeSpec.Builder type,
            TypeCode types,
            NameAllocator members,
            Elements elements) {
        this.function = function;
        this.type = type;
        this.elements = elements;
        calls = new CallCode(function, type, types, members);
    }

    void write() {
        type.superclass(Names.runtime("ScalarUdf"));
        if (!function.deterministic()) {
            type.addAnnotation(AnnotationSpec.builder(Names.hive("ql.udf", "UDFType"))
                    .addMember("deterministic", "false")
                    .addMember("stateful", "$L", function.stateful())
                    .build());
        }
        type.addMethod(calls.constructor()).addMethod(calls.signatures(true)).addMethod(calls.bind(this::bindResult));
        calls.addRowMethod(
                CallCode.override("evaluate", Modifier.PUBLIC)
                        .returns(Object.class)
                        .addParameter(ArrayTypeName.of(Names.DEFERRED_OBJECT), "arguments"),
                List.of(),
                this::evaluate);
        if (function.closeable()) {
            // Hive closes only those functions that override this.
            type.addMethod(CallCode.override("close", Modifier.PUBLIC)
                    .addException(IOException.class)
                    .addStatement("closeInstance()")
                    .build());
        }
        new VectorWriter(function, type, calls, elements).write();
    }

    private CodeBlock bindResult(Overload overload) {
        Unboxed unboxed = Unboxed.of(overload.result());
        TypeName fieldType = unboxed == null
                ? ParameterizedTypeName.get(Names.runtime("Writer"), ClassName.OBJECT)
                : unboxed.writable();
        String field = resultField(unboxed);
        if (resultFields.add(field)) {
            type.addField(fieldType, field, Modifier.PRIVATE, Modifier.TRANSIENT);
        }
        return unboxed == null
                ? CodeBlock.of("$L = binding.writer();\n", field)
                : CodeBlock.of("$L = new $T();\n", field, fieldType);
    }

    private static String resultField(@Nullable Unboxed unboxed) {
        return unboxed == null ? "writer" : unboxed.primitive() + "Result";
    }

    private CodeBlock evaluate(Overload overload) {
        CodeBlock.Builder code = calls.takeArguments(overload, true, "return null").toBuilder();
        if (!overload.isStatic()) {
            code.add(calls.takeInstance(CodeBlock.of("instance(arguments)"), "return null"));
        }
        Unboxed unboxed = Unboxed.of(overload.result());
        String field = resultField(unboxed);
        CodeBlock.Builder call = CodeBlock.builder();
        if (unboxed == null) {
            call.addStatement("return $L.writeOrNull($L)", field, calls.call(overload));
        } else if (unboxed.boxed()) {
            call.addStatement("$T result = $L", unboxed.primitive().box(), calls.call(overload))
                    .add(CallCode.leaveIf(CodeBlock.of("result == null"), "return null"))
                    .addStatement("$L.set(result)", field)
                    .addStatement("return $L", field);
        } else {
            call.addStatement("$L.set($L)", field, calls.call(overload)).addStatement("return $L", field);
        }
        return code.add(calls.guarded(overload, call.build())).build();
    }
}
