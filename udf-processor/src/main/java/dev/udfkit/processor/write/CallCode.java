package dev.udfkit.processor.write;

import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.TypeVariableName;
import dev.udfkit.processor.model.Overload;
import dev.udfkit.processor.model.Parameter;
import dev.udfkit.processor.model.SqlFunction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeMirror;

/** Writes what the three kinds of function share: signatures, readers, and the way from a row to a call. */
final class CallCode {
    private final SqlFunction function;
    private final TypeSpec.Builder type;
    private final TypeCode types;
    private final NameAllocator members;
    private final Map<String, String> readerFields = new HashMap<>();

    /** @param type the class that takes the rows */
    CallCode(SqlFunction function, TypeSpec.Builder type, TypeCode types, NameAllocator members) {
        this.function = function;
        this.type = type;
        this.types = types;
        this.members = members;
    }

    static MethodSpec.Builder override(String name, Modifier access) {
        return MethodSpec.methodBuilder(name).addAnnotation(Override.class).addModifiers(access);
    }

    MethodSpec constructor() {
        return MethodSpec.constructorBuilder()
                .addModifiers(Modifier.PUBLIC)
                .addStatement("super($S)", function.identity().name())
                .build();
    }

    /** @param factories whether signatures say how to build the instance */
    MethodSpec signatures(boolean factories) {
        CodeBlock.Builder code = CodeBlock.builder().add("return new $T[] {\n$>", Names.SIGNATURE);
        Map<List<Parameter>, CodeBlock> created = new HashMap<>();
        for (Overload overload : function.overloads()) {
            code.add("$T.returning($L)$>$>", Names.SIGNATURE, types.describe(overload.result()));
            for (Parameter parameter : overload.parameters()) {
                String method = parameter.nullable() ? "nullableParameter" : "parameter";
                code.add(declaration(parameter.varargs() ? "varargs" : method, parameter));
            }
            for (Parameter constant : overload.constants()) {
                code.add(declaration(constant.nullable() ? "nullableConstant" : "constant", constant));
            }
            if (factories && !overload.isStatic()) {
                code.add("\n.on($L)", created.computeIfAbsent(overload.constants(), this::factory));
            }
            code.add(",\n$<$<");
        }
        return override("signatures", Modifier.PROTECTED)
                .returns(ArrayTypeName.of(Names.SIGNATURE))
                .addCode(code.add("$<};\n").build())
                .build();
    }

    private CodeBlock declaration(String method, Parameter parameter) {
        return CodeBlock.of("\n.$L($S, $L)", method, parameter.name(), types.describe(parameter.type()));
    }

    private CodeBlock factory(List<Parameter> constants) {
        TypeMirror owner = function.identity().owner().asType();
        List<TypeVariableName> variables = Names.variables(Stream.concat(
                Stream.of(owner),
                constants.stream().map(constant -> constant.type().mirror())));
        if (variables.isEmpty()) {
            return CodeBlock.of("constants -> $L", construction(constants));
        }
        String name = members.newName("create");
        type.addMethod(MethodSpec.methodBuilder(name)
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
                .addTypeVariables(variables)
                .returns(Names.of(owner))
                .addParameter(Object[].class, "constants")
                .addException(Exception.class)
                .addStatement("return $L", construction(constants))
                .build());
        return CodeBlock.of("constants -> $L(constants)", name);
    }

    /** Builds the author's object from the array {@code constants}. */
    CodeBlock construction(List<Parameter> constants) {
        CodeBlock arguments = IntStream.range(0, constants.size())
                .mapToObj(i -> types.cast(constants.get(i).type().mirror(), CodeBlock.of("constants[$L]", i)))
                .collect(CodeBlock.joining(", "));
        return CodeBlock.of("new $L($L)", Names.diamond(function.identity().owner()), arguments);
    }

    /** @param more further statements for an overload */
    MethodSpec bind(Function<Overload, CodeBlock> more) {
        MethodSpec.Builder method = override("bind", Modifier.PROTECTED).addParameter(Names.BINDING, "binding");
        if (isOverloaded()) {
            type.addField(int.class, "overload", Modifier.PRIVATE, Modifier.TRANSIENT);
            method.addStatement("overload = binding.overload()");
        }
        return method.addCode(choose(function.overloads(), true, overload -> {
                    CodeBlock.Builder code = CodeBlock.builder();
                    for (int i = 0; i < overload.parameters().size(); i++) {
                        Parameter parameter = overload.parameters().get(i);
                        Unboxed unboxed = Unboxed.of(parameter.type());
                        String kind = unboxed == null
                                ? (parameter.borrowed() ? "lender" : "reader")
                                : unboxed.readerKind().toLowerCase(Locale.ROOT) + "Reader";
                        code.addStatement("$L = binding.$L($L)", reader(parameter), kind, i);
                    }
                    return code.add(more.apply(overload)).build();
                }))
                .build();
    }

    private boolean isOverloaded() {
        return function.overloads().size() > 1;
    }

    /** Runs the code of the chosen one among some overloads. */
    CodeBlock choose(List<Overload> overloads, boolean needsBreak, Function<Overload, CodeBlock> body) {
        if (overloads.size() == 1) {
            return body.apply(overloads.get(0));
        }
        CodeBlock.Builder code = CodeBlock.builder().beginControlFlow("switch (overload)");
        for (int i = 0; i < overloads.size(); i++) {
            Overload overload = overloads.get(i);
            code.add(i == overloads.size() - 1 ? "default:\n" : "case " + position(overload) + ":\n")
                    .indent()
                    .add(body.apply(overload));
            if (needsBreak) {
                code.addStatement("break");
            }
            code.unindent();
        }
        return code.endControlFlow().build();
    }

    int position(Overload overload) {
        return function.overloads().indexOf(overload);
    }

    /**
     * Adds the method that the host calls for each row. A generic overload, or one of several, has a method of its
     * own, which keeps each small enough for the JIT to inline.
     *
     * @param inScope the type variables that the class already declares
     */
    void addRowMethod(MethodSpec.Builder entry, List<TypeVariableName> inScope, Function<Overload, CodeBlock> body) {
        MethodSpec shape = entry.addException(Names.HIVE_EXCEPTION).build();
        boolean returns = !shape.returnType().equals(TypeName.VOID);
        List<MethodSpec> helpers = new ArrayList<>();
        entry.addCode(choose(function.overloads(), !returns, overload -> {
            List<TypeVariableName> variables = new ArrayList<>(variables(overload));
            variables.removeAll(inScope);
            if (!isOverloaded() && variables.isEmpty()) {
                return body.apply(overload);
            }
            String name = members.newName(shape.name() + (position(overload) + 1));
            helpers.add(MethodSpec.methodBuilder(name)
                    .addModifiers(Modifier.PRIVATE)
                    .addTypeVariables(variables)
                    .returns(shape.returnType())
                    .addParameters(shape.parameters())
                    .addException(Names.HIVE_EXCEPTION)
                    .addCode(body.apply(overload))
                    .build());
            String arguments =
                    shape.parameters().stream().map(ParameterSpec::name).collect(joining(", "));
            return CodeBlock.of("$L$L($L);\n", returns ? "return " : "", name, arguments);
        }));
        type.addMethod(entry.build()).addMethods(helpers);
    }

    private List<TypeVariableName> variables(Overload overload) {
        Stream<TypeMirror> owner = overload.isStatic()
                ? Stream.empty()
                : Stream.of(function.identity().owner().asType());
        Stream<TypeMirror> used = Stream.concat(
                overload.parameters().stream().map(parameter -> parameter.type().mirror()),
                Stream.of(overload.result().mirror()));
        return Names.variables(Stream.concat(owner, used));
    }

    /**
     * Takes each argument into a local, and leaves if one that must not be NULL is.
     *
     * @param deferred whether {@code arguments} holds deferred objects
     */
    CodeBlock takeArguments(Overload overload, boolean deferred, String leave) {
        CodeBlock.Builder code = CodeBlock.builder();
        List<CodeBlock> nullTests = new ArrayList<>();
        for (int i = 0; i < overload.parameters().size(); i++) {
            Parameter parameter = overload.parameters().get(i);
            String source = parameter.varargs()
                    ? (deferred ? "values(arguments)" : "arguments")
                    : "arguments[" + i + "]" + (deferred ? ".get()" : "");
            code.addStatement("$T $L = $L", Object.class, local(parameter), source);
            if (!parameter.nullable() && !parameter.varargs()) {
                nullTests.add(isNull(parameter));
            }
        }
        return nullTests.isEmpty()
                ? code.build()
                : code.add(leaveIf(CodeBlock.join(nullTests, " ||$W"), leave)).build();
    }

    static CodeBlock leaveIf(CodeBlock condition, String leave) {
        return CodeBlock.builder()
                .beginControlFlow("if ($L)", condition)
                .addStatement(leave)
                .endControlFlow()
                .build();
    }

    /** Declares {@code instance} from an expression that may be null. */
    CodeBlock takeInstance(CodeBlock source, String leave) {
        TypeMirror owner = function.identity().owner().asType();
        return CodeBlock.builder()
                .addStatement("$T instance = $L", Names.of(owner), types.cast(owner, source))
                .add(leaveIf(CodeBlock.of("instance == null"), leave))
                .build();
    }

    /** The call of the author's method on the locals of {@link #takeArguments}, and on any further arguments. */
    CodeBlock call(Overload overload, CodeBlock... more) {
        return invocation(
                overload,
                Stream.concat(overload.parameters().stream().map(this::argument), Stream.of(more))
                        .toList());
    }

    CodeBlock invocation(Overload overload, List<CodeBlock> arguments) {
        CodeBlock target =
                overload.isStatic() ? Names.staticTarget(function.identity().owner()) : CodeBlock.of("instance");
        return CodeBlock.of("$L.$L($Z$L)", target, overload.method().getSimpleName(), CodeBlock.join(arguments, ",$W"));
    }

    /** Reads the numbers and booleans into locals, and runs statements so that what they throw names the function. */
    CodeBlock guarded(Overload overload, CodeBlock statements) {
        CodeBlock.Builder code = CodeBlock.builder().beginControlFlow("try");
        for (Parameter parameter : overload.parameters()) {
            Unboxed unboxed = Unboxed.of(parameter.type());
            if (unboxed != null) {
                code.addStatement(
                        "$T $L = $L",
                        Names.of(parameter.type().mirror()),
                        unboxedLocal(parameter),
                        read(parameter, unboxed));
            }
        }
        return code.add(statements)
                .nextControlFlow("catch ($T e)", Exception.class)
                .addStatement("throw failure(e)")
                .endControlFlow()
                .build();
    }

    /** The commonest object needs no reader, here or in {@link #isNull}. */
    private CodeBlock read(Parameter parameter, Unboxed unboxed) {
        String local = local(parameter);
        CodeBlock direct = CodeBlock.of("(($T) $L).get()", unboxed.writable(), local);
        CodeBlock other = unboxed.asParameter(CodeBlock.of("$L.read($L)", reader(parameter), local));
        return CodeBlock.of(
                "$L instanceof $T\n? $L\n: $L",
                local,
                unboxed.writable(),
                unboxed.boxed()
                        ? CodeBlock.of("$T.valueOf($L)", unboxed.primitive().box(), direct)
                        : direct,
                parameter.nullable()
                        ? CodeBlock.of("$L.isNull($L) ? null : $L", reader(parameter), local, other)
                        : other);
    }

    private CodeBlock argument(Parameter parameter) {
        if (Unboxed.of(parameter.type()) != null) {
            return CodeBlock.of("$L", unboxedLocal(parameter));
        }
        String method = parameter.nullable() ? "readOrNull" : "read";
        CodeBlock read = CodeBlock.of("$L.$L($L)", reader(parameter), method, local(parameter));
        boolean exact = !isGeneric(parameter) && !parameter.type().isJavaPrimitive();
        return exact ? read : types.cast(parameter.type().mirror(), read);
    }

    private CodeBlock isNull(Parameter parameter) {
        CodeBlock test = CodeBlock.of("$L.isNull($L)", reader(parameter), local(parameter));
        Unboxed unboxed = Unboxed.of(parameter.type());
        return unboxed == null
                ? test
                : CodeBlock.of("!($L instanceof $T) && $L", local(parameter), unboxed.writable(), test);
    }

    /** The suffix keeps an author's name from clashing with any other in generated code. */
    private static String local(Parameter parameter) {
        return parameter.name() + "Value";
    }

    private static String unboxedLocal(Parameter parameter) {
        return parameter.name() + "Argument";
    }

    private static boolean isGeneric(Parameter parameter) {
        return !Names.variables(Stream.of(parameter.type().mirror())).isEmpty();
    }

    /** The field that holds a parameter's reader. Overloads share one where they can. */
    private String reader(Parameter parameter) {
        Unboxed unboxed = Unboxed.of(parameter.type());
        TypeName readerType = unboxed != null
                ? Names.runtime(unboxed.readerKind() + "Reader")
                : ParameterizedTypeName.get(
                        Names.runtime("Reader"),
                        isGeneric(parameter)
                                ? ClassName.OBJECT
                                : Names.of(parameter.type().mirror()).box());
        return readerFields.computeIfAbsent(parameter.name() + " " + readerType, key -> {
            String name = parameter.name() + "Reader";
            long namesakes = readerFields.keySet().stream()
                    .filter(other -> other.startsWith(parameter.name() + " "))
                    .count();
            String unique = namesakes == 0 ? name : name + (namesakes + 1);
            type.addField(readerType, unique, Modifier.PRIVATE, Modifier.TRANSIENT);
            return unique;
        });
    }
}
