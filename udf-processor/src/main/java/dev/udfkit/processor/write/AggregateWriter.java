package dev.udfkit.processor.write;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.TypeVariableName;
import com.palantir.javapoet.WildcardTypeName;
import dev.udfkit.processor.model.Overload;
import dev.udfkit.processor.model.Property;
import dev.udfkit.processor.model.SqlFunction;
import dev.udfkit.processor.model.Use;
import dev.udfkit.processor.model.ValueType;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.lang.model.util.Elements;

/** Fills in the class of an aggregate, and the evaluator inside it. */
final class AggregateWriter {
    private final SqlFunction.Aggregate function;
    private final TypeSpec.Builder resolver;
    private final ClassName evaluatorName;
    private final ClassName stepsName;
    private final TypeSpec.Builder evaluator;
    private final TypeCode types;
    private final CallCode calls;
    private final TypeName state;

    AggregateWriter(
            SqlFunction.Aggregate function,
            TypeSpec.Builder resolver,
            TypeCode types,
            NameAllocator members,
            Elements elements) {
        this.function = function;
        this.resolver = resolver;
        this.types = types;
        evaluatorName = Names.member(function.identity(), "Evaluator", elements);
        boolean generic = !function.identity().owner().getTypeParameters().isEmpty();
        stepsName = generic ? Names.member(function.identity(), "GenericEvaluator", elements) : evaluatorName;
        evaluator = TypeSpec.classBuilder(stepsName);
        calls = new CallCode(function, evaluator, types, members);
        state = Names.of(function.identity().owner().asType());
    }

    void write() {
        ClassName base = Names.runtime("AggregateEvaluator");
        List<TypeVariableName> variables =
                Names.variables(Stream.of(function.identity().owner().asType()));
        evaluator
                .addModifiers(
                        Modifier.PUBLIC, Modifier.STATIC, variables.isEmpty() ? Modifier.FINAL : Modifier.ABSTRACT)
                .addTypeVariables(variables)
                .superclass(ParameterizedTypeName.get(base, state))
                .addMethod(calls.constructor())
                .addMethod(calls.signatures(false))
                .addMethod(calls.bind(overload -> CodeBlock.of("")));
        evaluator.addMethod(rowMethod("aggregate")
                .addException(Names.HIVE_EXCEPTION)
                .beginControlFlow("if (readsRows())")
                .addStatement("iterate(group, arguments)")
                .nextControlFlow("else")
                .addStatement("merge(group, arguments[0])")
                .endControlFlow()
                .build());
        calls.addRowMethod(rowMethod("iterate"), variables, this::iterate);
        evaluator.addMethod(create());
        addState();
        evaluator
                .addMethod(step("combine")
                        .addParameter(state, "other")
                        .addStatement("state.$L(other)", function.combine().getSimpleName())
                        .build())
                .addMethod(step("output")
                        .returns(Object.class)
                        .addStatement("return state.$L()", function.output().getSimpleName())
                        .build());
        resolver.superclass(Names.runtime("AggregateUdaf"))
                .addMethod(CallCode.override("newEvaluator", Modifier.PROTECTED)
                        .returns(ParameterizedTypeName.get(base, WildcardTypeName.subtypeOf(Object.class)))
                        .addStatement("return new $T()", evaluatorName)
                        .build())
                .addType(evaluator.build());
        if (!variables.isEmpty()) {
            resolver.addType(withoutVariables());
        }
    }

    /** The Kryo of Hive 2.3 and 3.1 overflows its stack on a class in a plan that has a type variable it cannot find. */
    private TypeSpec withoutVariables() {
        return TypeSpec.classBuilder(evaluatorName)
                .addAnnotation(AnnotationSpec.builder(SuppressWarnings.class)
                        .addMember("value", "$S", "rawtypes")
                        .build())
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
                .superclass(stepsName)
                .build();
    }

    private static MethodSpec.Builder rowMethod(String name) {
        return CallCode.override(name, Modifier.PUBLIC)
                .addParameter(Names.AGGREGATION_BUFFER, "group")
                .addParameter(Object[].class, "arguments");
    }

    private CodeBlock iterate(Overload overload) {
        CodeBlock.Builder code = CodeBlock.builder();
        if (overload.arguments().isEmpty() || overload.isVarargs()) {
            code.add("// Hive 2.3 makes up such a row for an empty input.\n")
                    .add(CallCode.leaveIf(CodeBlock.of("arguments == null"), "return"));
        }
        if (overload.constants().isEmpty()) {
            code.addStatement("$T instance = state(group)", state);
        } else {
            code.addStatement("$T instance = state(group, arguments)", state)
                    .add(CallCode.leaveIf(CodeBlock.of("instance == null"), "return"));
        }
        CodeBlock call = CodeBlock.builder().addStatement(calls.call(overload)).build();
        return code.add(calls.takeArguments(overload, false, "return"))
                .add(calls.guarded(overload, call))
                .build();
    }

    private MethodSpec create() {
        Map<Integer, CodeBlock> byCount = new TreeMap<>();
        for (Overload overload : function.overloads()) {
            byCount.put(overload.constants().size(), calls.construction(overload.constants()));
        }
        return CallCode.override("create", Modifier.PROTECTED)
                .returns(state)
                .addParameter(Object[].class, "constants")
                .addException(Exception.class)
                .addCode(returnByCount("constants.length", byCount))
                .build();
    }

    private static CodeBlock returnByCount(String count, Map<Integer, CodeBlock> values) {
        CodeBlock.Builder code = CodeBlock.builder();
        int left = values.size();
        for (Map.Entry<Integer, CodeBlock> entry : values.entrySet()) {
            if (--left == 0) {
                code.addStatement("return $L", entry.getValue());
            } else {
                code.beginControlFlow("if ($L == $L)", count, entry.getKey())
                        .addStatement("return $L", entry.getValue())
                        .endControlFlow();
            }
        }
        return code.build();
    }

    private void addState() {
        MethodSpec.Builder stateTypes = typesMethod("stateTypes");
        MethodSpec.Builder save = step("save").returns(Object[].class);
        MethodSpec.Builder restore = step("restore").addParameter(Object[].class, "fields");
        if (function.save() != null && function.restore() != null) {
            stateTypes.addStatement("return new $T[] {$T.BINARY}", Names.SQL_TYPE, Names.SQL_TYPES);
            save.addStatement(
                    "return new $T[] {state.$L()}",
                    Object.class,
                    function.save().getSimpleName());
            restore.addStatement(
                    "state.$L((byte[]) fields[0])", function.restore().getSimpleName());
        } else {
            stateTypes.addStatement("return $L", array(function.state().stream().map(Property::type)));
            save.addStatement("return $L", types.parts("state", function.state()));
            restore.addCode(types.restoring("state", function.state(), Use.STATE));
        }
        evaluator.addMethod(stateTypes.build());
        if (function.carriedConstants().stream().anyMatch(constants -> !constants.isEmpty())) {
            Map<Integer, CodeBlock> byCount = new TreeMap<>();
            function.carriedConstants().forEach(constants -> byCount.put(constants.size(), array(constants.stream())));
            evaluator.addMethod(typesMethod("constantTypes")
                    .addParameter(int.class, "count")
                    .addCode(returnByCount("count", byCount))
                    .build());
        }
        evaluator.addMethod(save.build()).addMethod(restore.build());
    }

    private static MethodSpec.Builder typesMethod(String name) {
        return CallCode.override(name, Modifier.PROTECTED).returns(ArrayTypeName.of(Names.SQL_TYPE));
    }

    private CodeBlock array(Stream<ValueType> elements) {
        return CodeBlock.of(
                "new $T[] {$L}", Names.SQL_TYPE, elements.map(types::describe).collect(CodeBlock.joining(",$W")));
    }

    private MethodSpec.Builder step(String name) {
        return CallCode.override(name, Modifier.PROTECTED)
                .addParameter(state, "state")
                .addException(Exception.class);
    }
}
