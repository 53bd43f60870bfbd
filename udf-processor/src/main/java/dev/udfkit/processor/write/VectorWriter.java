package dev.udfkit.processor.write;

import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.udfkit.processor.model.Leaf;
import dev.udfkit.processor.model.Overload;
import dev.udfkit.processor.model.Parameter;
import dev.udfkit.processor.model.SqlFunction;
import dev.udfkit.processor.model.ValueType;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;
import javax.lang.model.util.Elements;

/** Adds to a scalar function the classes that run it on column batches. */
final class VectorWriter {
    /** Hive looks for a vector class only up to this many arguments. */
    private static final int MAX_ARGUMENTS = 3;

    private static final List<String> ORDINALS = List.of("first", "second", "third");

    private final SqlFunction.Scalar function;
    private final TypeSpec.Builder host;
    private final CallCode calls;
    private final Elements elements;
    private final ClassName hostName;
    private final ClassName base;

    VectorWriter(SqlFunction.Scalar function, TypeSpec.Builder host, CallCode calls, Elements elements) {
        this.function = function;
        this.host = host;
        this.calls = calls;
        this.elements = elements;
        hostName = ClassName.get(
                function.identity().packageName(), function.identity().simpleName());
        base = Names.member(function.identity(), "Vectorized", elements);
    }

    void write() {
        List<Overload> vectorized = new ArrayList<>();
        List<TypeSpec> patterns = new ArrayList<>();
        for (int count = 0; count <= MAX_ARGUMENTS; count++) {
            List<Overload> rivals = taking(count);
            // Hive chooses a class before the class can choose an overload, so it must be able to run them all.
            if (!rivals.isEmpty() && rivals.stream().allMatch(this::isVectorizable)) {
                vectorized.addAll(rivals);
                patterns.addAll(patterns(count, rivals));
            }
        }
        if (patterns.isEmpty()) {
            return;
        }
        AnnotationSpec.Builder annotation =
                AnnotationSpec.builder(Names.hive("ql.exec.vector", "VectorizedExpressions"));
        patterns.forEach(pattern -> annotation.addMember("value", "$T.class", hostName.nestedClass(pattern.name())));
        host.addAnnotation(annotation.build()).addType(loops(vectorized)).addTypes(patterns);
    }

    private List<Overload> taking(int count) {
        return function.overloads().stream()
                .filter(overload -> overload.takes(count))
                .toList();
    }

    private boolean isVectorizable(Overload overload) {
        boolean generic = !overload.isStatic()
                && !function.identity().owner().getTypeParameters().isEmpty();
        return !generic
                && fitsColumn(overload.result())
                && overload.arguments().stream().map(Parameter::type).allMatch(VectorWriter::fitsColumn);
    }

    private static boolean fitsColumn(ValueType type) {
        return type.isSqlPrimitive() && !(type instanceof ValueType.Simple simple && simple.leaf() == Leaf.INSTANT);
    }

    private List<TypeSpec> patterns(int count, List<Overload> rivals) {
        int mayBeColumns = rivals.stream()
                .mapToInt(overload -> overload.parameters().size())
                .max()
                .orElseThrow();
        boolean filters =
                rivals.stream().anyMatch(overload -> overload.result().sql().equals("boolean"));
        List<TypeSpec> patterns = new ArrayList<>();
        // Each bit marks a column. Hive folds a deterministic call that has none.
        for (int columns = (1 << mayBeColumns) - 1; columns >= (function.deterministic() ? 1 : 0); columns--) {
            StringBuilder pattern = new StringBuilder();
            for (int i = 0; i < count; i++) {
                pattern.append((columns >> i & 1) == 1 ? 'c' : 'l');
            }
            patterns.add(pattern(pattern.toString(), false));
            if (filters) {
                patterns.add(pattern(pattern.toString(), true));
            }
        }
        return patterns;
    }

    /** Hive builds one with no arguments to ask what it accepts, and another with the other constructor to run. */
    private TypeSpec pattern(String pattern, boolean filter) {
        String words = pattern.chars()
                .mapToObj(kind -> kind == 'c' ? "Column" : "Literal")
                .collect(joining());
        String name = (filter ? "FilterOn" : "On") + (words.isEmpty() ? "Nothing" : words);
        TypeSpec.Builder type = TypeSpec.classBuilder(Names.member(function.identity(), name, elements))
                .addAnnotation(forNewerHive())
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
                .superclass(base)
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(Modifier.PUBLIC)
                        .addStatement("super($S, $L)", pattern, filter)
                        .build());
        List<ParameterSpec> parameters = new ArrayList<>();
        for (int i = 0; i < pattern.length(); i++) {
            parameters.add(ParameterSpec.builder(pattern.charAt(i) == 'c' ? int.class : Object.class, ORDINALS.get(i))
                    .build());
        }
        if (!filter) {
            parameters.add(ParameterSpec.builder(int.class, "output").build());
        }
        if (!parameters.isEmpty()) {
            type.addMethod(MethodSpec.constructorBuilder()
                    .addModifiers(Modifier.PUBLIC)
                    .addParameters(parameters)
                    .addStatement("this()")
                    .addStatement(
                            "connect($L)",
                            parameters.stream().map(ParameterSpec::name).collect(joining(", ")))
                    .build());
        }
        return type.build();
    }

    private static AnnotationSpec forNewerHive() {
        return AnnotationSpec.builder(Names.runtime("ForHive"))
                .addMember("min", "$S", "3.1")
                .build();
    }

    private TypeSpec loops(List<Overload> overloads) {
        List<MethodSpec> helpers = new ArrayList<>();
        CodeBlock dispatch = calls.choose(overloads, true, overload -> {
            if (overloads.size() == 1) {
                return loop(overload);
            }
            String name = "apply" + (calls.position(overload) + 1);
            helpers.add(MethodSpec.methodBuilder(name)
                    .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
                    .addParameter(Names.BATCH, "batch")
                    .addException(Exception.class)
                    .addCode(loop(overload))
                    .build());
            return CodeBlock.of("$L(batch);\n", name);
        });
        return TypeSpec.classBuilder(base)
                .addAnnotation(forNewerHive())
                .addModifiers(Modifier.ABSTRACT, Modifier.STATIC)
                .superclass(Names.runtime("VectorCall"))
                .addMethod(MethodSpec.constructorBuilder()
                        .addParameter(String.class, "pattern")
                        .addParameter(boolean.class, "filter")
                        .addStatement("super(pattern, filter)")
                        .build())
                .addMethod(CallCode.override("newFunction", Modifier.PROTECTED)
                        .returns(Names.runtime("ScalarUdf"))
                        .addStatement("return new $T()", hostName)
                        .build())
                .addMethod(CallCode.override("apply", Modifier.PROTECTED)
                        .addParameter(int.class, "overload")
                        .addParameter(Names.BATCH, "batch")
                        .addException(Exception.class)
                        .addCode(dispatch)
                        .build())
                .addMethods(helpers)
                .build();
    }

    private CodeBlock loop(Overload overload) {
        CodeBlock.Builder code = CodeBlock.builder();
        if (!overload.isStatic()) {
            code.addStatement(
                    "$1T instance = ($1T) batch.instance()",
                    Names.of(function.identity().owner()));
        }
        List<CodeBlock> arguments = new ArrayList<>();
        for (Parameter parameter : overload.parameters()) {
            arguments.add(argument(parameter, arguments.size(), code));
        }
        CodeBlock step = store(overload.result(), calls.invocation(overload, arguments), code);
        code.addStatement("int size = batch.size()");
        // Only arithmetic gains from a second loop.
        if (Unboxed.of(overload.result()) != null
                && overload.parameters().stream().allMatch(parameter -> Unboxed.of(parameter.type()) != null)) {
            code.beginControlFlow("if (batch.isDense())")
                    .beginControlFlow("for (int row = 0; row < size; row++)")
                    .add(step)
                    .endControlFlow()
                    .addStatement("return")
                    .endControlFlow();
        }
        return code.addStatement("int[] rows = batch.rows()")
                .beginControlFlow("for (int i = 0; i < size; i++)")
                .addStatement("int row = rows[i]")
                .add(step)
                .endControlFlow()
                .build();
    }

    /** Declares a parameter's column, and gives its value at {@code row}. */
    private static CodeBlock argument(Parameter parameter, int position, CodeBlock.Builder declarations) {
        String column = parameter.name() + "Column";
        Unboxed unboxed = Unboxed.of(parameter.type());
        if (unboxed == null) {
            TypeName type = Names.of(parameter.type().mirror());
            declarations.addStatement(
                    "$T<$T> $L = batch.column($L)", Names.runtime("Column"), type.box(), column, position);
            return CodeBlock.of(type.isPrimitive() ? "(char) $L.get(row)" : "$L.get(row)", column);
        }
        declarations.addStatement("$1T[] $2L = batch.$1Ts($3L)", unboxed.wide(), column, position);
        CodeBlock value =
                unboxed.asParameter(CodeBlock.of(unboxed.leaf() == Leaf.BOOLEAN ? "$L[row] != 0" : "$L[row]", column));
        if (!parameter.nullable()) {
            return value;
        }
        declarations.addStatement("boolean[] $LNulls = batch.nulls($L)", parameter.name(), position);
        return CodeBlock.of("$LNulls[row] ? null : $L", parameter.name(), value);
    }

    /** Declares the column of results, and gives the statements that fill it at {@code row}. */
    private static CodeBlock store(ValueType result, CodeBlock call, CodeBlock.Builder declarations) {
        Unboxed unboxed = Unboxed.of(result);
        TypeName type = Names.of(result.mirror());
        String assignment;
        if (unboxed == null) {
            declarations.addStatement("$T<$T> results = batch.results()", Names.runtime("ResultColumn"), type.box());
            assignment = "results.set(row, $L)";
        } else {
            declarations.addStatement("$1T[] results = batch.$1TResults()", unboxed.wide());
            assignment = unboxed.leaf() == Leaf.BOOLEAN ? "results[row] = $L ? 1 : 0" : "results[row] = $L";
        }
        if (result.isJavaPrimitive()) {
            return CodeBlock.builder().addStatement(assignment, call).build();
        }
        return CodeBlock.builder()
                .addStatement("$T result = $L", type, call)
                .beginControlFlow("if (result == null)")
                .addStatement("batch.setNull(row)")
                .nextControlFlow("else")
                .addStatement(assignment, "result")
                .endControlFlow()
                .build();
    }
}
