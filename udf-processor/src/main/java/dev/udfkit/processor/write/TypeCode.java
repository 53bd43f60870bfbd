package dev.udfkit.processor.write;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.udfkit.processor.model.Leaf;
import dev.udfkit.processor.model.Property;
import dev.udfkit.processor.model.Property.Accessor;
import dev.udfkit.processor.model.Use;
import dev.udfkit.processor.model.ValueType;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;

/** Writes the expressions that describe types to the runtime, and the members of the class that they need. */
final class TypeCode {
    private final TypeSpec.Builder host;
    private final NameAllocator members;
    private final Map<String, String> structMethods = new HashMap<>();
    private final Map<VariableElement, String> hiddenFields = new HashMap<>();
    private boolean unchecked;

    TypeCode(TypeSpec.Builder host, NameAllocator members) {
        this.host = host;
        this.members = members;
    }

    /** Whether any cast so far was to a generic type. */
    boolean hasUncheckedCasts() {
        return unchecked;
    }

    CodeBlock cast(TypeMirror type, CodeBlock value) {
        TypeName name = Names.of(type);
        unchecked |= !name.equals(Names.erasure(type));
        return CodeBlock.of("($T) $L", name, value);
    }

    CodeBlock describe(ValueType type) {
        return switch (type) {
            case ValueType.Simple simple ->
                switch (simple.leaf()) {
                    case CHARACTER -> factory("character()");
                    case INSTANT -> factory("instant()");
                    default -> factory(simple.leaf().name());
                };
            case ValueType.SizedDecimal decimal -> factory("decimal($L, $L)", decimal.precision(), decimal.scale());
            case ValueType.Enumeration _ -> factory("enumeration($T.class)", Names.of(type.mirror()));
            case ValueType.Textual text ->
                factory("text($T::$L)", Names.of(type.mirror()), text.hasParseMethod() ? "parse" : "new");
            case ValueType.Variable variable -> {
                String method = switch (variable.bound()) {
                    case ANY -> "variable";
                    case COMPARABLE -> "comparable";
                    case NUMBER -> "number";
                };
                yield factory("$L($S)", method, variable.name());
            }
            case ValueType.ArrayOf array ->
                factory(
                        "array($L, $T.class)",
                        nested(array.element()),
                        Names.erasure(array.element().mirror()));
            case ValueType.CollectionOf collection ->
                collection.implementation().equals("java.util.ArrayList")
                        ? factory("list($L)", describe(collection.element()))
                        : factory("collection($L, $L)", describe(collection.element()), supplier(collection));
            case ValueType.MapOf map -> map(map, describe(map.key()), describe(map.value()));
            case ValueType.Sorted sorted ->
                factory(
                        "sorted($L, $T::new)",
                        describe(sorted.contents()),
                        ClassName.bestGuess(sorted.implementation()));
            default -> struct((ValueType.StructOf) type);
        };
    }

    /** A type inside another, where a primitive cannot take a NULL. */
    private CodeBlock nested(ValueType type) {
        return type.isJavaPrimitive() ? factory("required($L)", describe(type)) : describe(type);
    }

    private static CodeBlock map(ValueType.MapOf map, CodeBlock key, CodeBlock value) {
        if (!map.asEntries() && map.implementation().equals("java.util.LinkedHashMap")) {
            return factory("map($L, $L)", key, value);
        }
        return factory("$L($L, $L, $L)", map.asEntries() ? "entries" : "map", key, value, supplier(map));
    }

    private static CodeBlock supplier(ValueType container) {
        String implementation = container instanceof ValueType.MapOf map
                ? map.implementation()
                : ((ValueType.CollectionOf) container).implementation();
        TypeName first = Names.erasure(container.children().get(0).mirror());
        return switch (implementation) {
            case "java.util.EnumSet" -> CodeBlock.of("() -> $T.noneOf($T.class)", EnumSet.class, first);
            case "java.util.EnumMap" -> CodeBlock.of("() -> new $T<>($T.class)", java.util.EnumMap.class, first);
            default ->
                CodeBlock.of(
                        "$T::new",
                        implementation.startsWith("java.")
                                ? ClassName.bestGuess(implementation)
                                : Names.erasure(container.mirror()));
        };
    }

    private static CodeBlock factory(String format, Object... arguments) {
        return CodeBlock.of("$T.$L", Names.SQL_TYPES, CodeBlock.of(format, arguments));
    }

    /** A call of a method that describes the struct, so that each is written once. */
    private CodeBlock struct(ValueType.StructOf struct) {
        TypeElement element = (TypeElement) ((DeclaredType) struct.mirror()).asElement();
        CodeBlock.Builder code = CodeBlock.builder()
                .add("return $T.<$T>struct()", Names.SQL_TYPES, Names.of(struct.mirror()))
                .indent()
                .indent();
        for (Property property : struct.properties()) {
            code.add("\n.field($S, $L)", property.sqlName(), nested(property.type()));
        }
        if (struct.use() == Use.ARGUMENT) {
            code.add("\n.from(in -> {\n$>");
            for (int i = 0; i < struct.properties().size(); i++) {
                code.add("$1T field$2L = in[$2L];\n", Names.runtime("FieldReader"), i);
            }
            code.add("return struct -> $L;\n$<})", assembly(struct, element));
        } else if (struct.use() == Use.STATE) {
            code.add("\n.fromParts(fields -> $L)", assembly(struct, element));
            code.add("\n.parts(value -> $L)", parts("value", struct.properties()));
        } else {
            code.add("\n.to(out -> $L)", splitting(struct));
        }
        CodeBlock body = code.add(";\n").unindent().unindent().build();
        String method = structMethods.computeIfAbsent(body.toString(), key -> {
            String simpleName = element.getSimpleName().toString();
            String name = members.newName(Character.toLowerCase(simpleName.charAt(0))
                    + simpleName.substring(1)
                    + (struct.use() == Use.STATE ? "State" : struct.use() == Use.RESULT ? "Result" : "Argument"));
            host.addMethod(MethodSpec.methodBuilder(name)
                    .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
                    .addTypeVariables(Names.variables(Stream.of(struct.mirror())))
                    .returns(Names.SQL_TYPE)
                    .addCode(body)
                    .build());
            return name;
        });
        return CodeBlock.of("$L()", method);
    }

    private CodeBlock assembly(ValueType.StructOf struct, TypeElement element) {
        if (!struct.constructorOrder().isEmpty()) {
            CodeBlock arguments = struct.constructorOrder().stream()
                    .map(i -> field(struct.properties().get(i).type(), i, struct.use()))
                    .collect(CodeBlock.joining(", "));
            return CodeBlock.of("new $L($L)", Names.diamond(element), arguments);
        }
        return CodeBlock.builder()
                .add("{\n$>")
                .add("$T value = new $L();\n", Names.of(struct.mirror()), Names.diamond(element))
                .add(restoring("value", struct.properties(), struct.use()))
                .add("return value;\n$<}")
                .build();
    }

    /** One field in its exact Java type: of a state from the array {@code fields}, of an argument from its reader. */
    private CodeBlock field(ValueType type, int index, Use use) {
        Unboxed unboxed = Unboxed.of(type);
        if (use == Use.ARGUMENT && unboxed != null && !unboxed.boxed()) {
            return unboxed.asParameter(CodeBlock.of("field$L.get$L(struct)", index, unboxed.readerKind()));
        }
        return cast(type.mirror(), CodeBlock.of(use == Use.STATE ? "fields[$L]" : "field$L.get(struct)", index));
    }

    /** Statements that set each property from its {@link #field}. */
    CodeBlock restoring(String target, List<Property> properties, Use use) {
        CodeBlock.Builder code = CodeBlock.builder();
        for (int i = 0; i < properties.size(); i++) {
            Property property = properties.get(i);
            Accessor setter = requireNonNull(property.setter());
            if (setter.kind() == Property.Kind.REFLECTION) {
                code.add("$L.set($L, $L);\n", hidden(property), target, saved(target, property, i));
                continue;
            }
            CodeBlock value = use == Use.STATE
                    ? cast(property.type().mirror(), saved(target, property, i))
                    : field(property.type(), i, use);
            code.add(
                    setter.kind() == Property.Kind.FIELD ? "$L.$L = $L;\n" : "$L.$L($L);\n",
                    target,
                    setter.name(),
                    value);
        }
        return code.build();
    }

    /** The value that a field of a state gets back. */
    private CodeBlock saved(String target, Property property, int index) {
        ValueType type = property.type();
        return type instanceof ValueType.CollectionOf
                        || type instanceof ValueType.MapOf
                        || type instanceof ValueType.Sorted
                ? CodeBlock.of("$T.into($L, fields[$L])", Names.runtime("Refill"), get(target, property), index)
                : CodeBlock.of("fields[$L]", index);
    }

    /** An array of the values of the properties. */
    CodeBlock parts(String target, List<Property> properties) {
        return CodeBlock.of(
                "new $T[] {$L}",
                Object.class,
                properties.stream().map(property -> get(target, property)).collect(CodeBlock.joining(", ")));
    }

    /** The writables of primitives are looked up once, outside the function that runs for each value. */
    private CodeBlock splitting(ValueType.StructOf struct) {
        CodeBlock.Builder once = CodeBlock.builder();
        CodeBlock.Builder each = CodeBlock.builder();
        for (int i = 0; i < struct.properties().size(); i++) {
            Property property = struct.properties().get(i);
            Unboxed unboxed = Unboxed.of(property.type());
            if (unboxed != null && !unboxed.boxed()) {
                once.add("$1T field$2L = ($1T) out.writable($2L);\n", unboxed.writable(), i);
                each.add("field$L.set($L);\n", i, get("value", property));
            } else {
                boolean string = property.type() instanceof ValueType.Simple simple && simple.leaf() == Leaf.STRING;
                each.add("out.$L($L, $L);\n", string ? "setString" : "set", i, get("value", property));
            }
        }
        CodeBlock splitter = CodeBlock.of("value -> {\n$>$L$<}", each.build());
        return once.isEmpty() ? splitter : CodeBlock.of("{\n$>$Lreturn $L;\n$<}", once.build(), splitter);
    }

    private CodeBlock get(String target, Property property) {
        Accessor getter = requireNonNull(property.getter());
        return switch (getter.kind()) {
            case FIELD -> CodeBlock.of("$L.$L", target, getter.name());
            case METHOD -> CodeBlock.of("$L.$L()", target, getter.name());
            case REFLECTION -> CodeBlock.of("$L.get($L)", hidden(property), target);
        };
    }

    private String hidden(Property property) {
        return hiddenFields.computeIfAbsent(property.field(), field -> {
            String name = members.newName(field.getSimpleName() + "Field");
            ClassName type = Names.runtime("HiddenField");
            host.addField(FieldSpec.builder(type, name, Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                    .initializer(
                            "$T.of($T.class, $S)",
                            type,
                            Names.of(Property.declaringClass(field)),
                            field.getSimpleName())
                    .build());
            return name;
        });
    }
}
