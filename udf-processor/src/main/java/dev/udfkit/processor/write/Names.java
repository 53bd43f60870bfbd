package dev.udfkit.processor.write;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import com.palantir.javapoet.WildcardTypeName;
import dev.udfkit.processor.model.Identity;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.TypeParameterElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/** The classes that generated code names. The processor itself never loads Hive or the runtime. */
final class Names {
    private static final String HIVE = "org.apache.hadoop.hive.";

    static final ClassName BATCH = runtime("Batch");
    static final ClassName BINDING = runtime("Binding");
    static final ClassName SIGNATURE = runtime("Signature");
    static final ClassName SQL_TYPE = runtime("SqlType");
    static final ClassName SQL_TYPES = runtime("SqlTypes");
    static final ClassName HIVE_EXCEPTION = hive("ql.metadata", "HiveException");
    static final ClassName DEFERRED_OBJECT =
            hive("ql.udf.generic", "GenericUDF").nestedClass("DeferredObject");
    static final ClassName AGGREGATION_BUFFER =
            hive("ql.udf.generic", "GenericUDAFEvaluator").nestedClass("AggregationBuffer");

    private Names() {}

    static ClassName runtime(String simpleName) {
        return ClassName.get("dev.udfkit.runtime", simpleName);
    }

    static ClassName hive(String subpackage, String simpleName) {
        return ClassName.get(HIVE + subpackage, simpleName);
    }

    /** A member of the generated class. It must not hide a class of the unnamed package, which has no longer name. */
    static ClassName member(Identity function, String wanted, Elements elements) {
        String name = wanted;
        while (name.equals(function.simpleName())
                || (function.packageName().isEmpty() && elements.getTypeElement(name) != null)) {
            name += "_";
        }
        return ClassName.get(function.packageName(), function.simpleName(), name);
    }

    static ClassName of(TypeElement type) {
        return ClassName.get(type);
    }

    /** What stands before the dot in a call of a static method. */
    static CodeBlock staticTarget(TypeElement type) {
        if (!mayBeObscured(type)) {
            return CodeBlock.of("$T", of(type));
        }
        // A cast can only name a type. Java allows that form for no interface, so there the package has to serve.
        return type.getKind().isInterface()
                ? CodeBlock.of("$L", type.getQualifiedName())
                : CodeBlock.of("(($T) null)", of(type));
    }

    /** Whether a class is named like a variable, which Java would prefer to it in an expression. */
    static boolean mayBeObscured(TypeElement type) {
        String name = of(type).simpleNames().get(0);
        return Character.isLowerCase(name.charAt(0)) || name.equals("LOG");
    }

    /** Marked, so that a variable of a method hides neither one of its class, nor a class that generated code names. */
    private static String variableName(TypeVariable type) {
        TypeParameterElement variable = (TypeParameterElement) type.asElement();
        return variable.getSimpleName() + (variable.getGenericElement() instanceof ExecutableElement ? "$M" : "$C");
    }

    static TypeName of(TypeMirror type) {
        return switch (type.getKind()) {
            case ARRAY -> ArrayTypeName.of(of(((ArrayType) type).getComponentType()));
            case TYPEVAR -> TypeVariableName.get(variableName((TypeVariable) type));
            case WILDCARD -> wildcard((WildcardType) type);
            case DECLARED -> {
                TypeName[] arguments = ((DeclaredType) type)
                        .getTypeArguments().stream().map(Names::of).toArray(TypeName[]::new);
                ClassName raw = of((TypeElement) ((DeclaredType) type).asElement());
                yield arguments.length == 0 ? raw : ParameterizedTypeName.get(raw, arguments);
            }
            default -> TypeName.get(type).withoutAnnotations();
        };
    }

    private static TypeName wildcard(WildcardType type) {
        if (type.getSuperBound() != null) {
            return WildcardTypeName.supertypeOf(of(type.getSuperBound()));
        }
        return WildcardTypeName.subtypeOf(
                type.getExtendsBound() == null ? ClassName.OBJECT : of(type.getExtendsBound()));
    }

    static TypeName erasure(TypeMirror type) {
        return switch (type.getKind()) {
            case ARRAY -> ArrayTypeName.of(erasure(((ArrayType) type).getComponentType()));
            case TYPEVAR -> {
                List<? extends TypeMirror> bounds =
                        ((TypeParameterElement) ((TypeVariable) type).asElement()).getBounds();
                yield bounds.isEmpty() ? ClassName.OBJECT : erasure(bounds.get(0));
            }
            case DECLARED -> of((TypeElement) ((DeclaredType) type).asElement());
            default -> of(type);
        };
    }

    /** {@code Pair<>} for a generic class, and otherwise its name. */
    static CodeBlock diamond(TypeElement type) {
        return CodeBlock.of(type.getTypeParameters().isEmpty() ? "$T" : "$T<>", of(type));
    }

    /** The type variables in some types, each declared with its bounds. */
    static List<TypeVariableName> variables(Stream<TypeMirror> types) {
        Map<String, TypeVariableName> found = new LinkedHashMap<>();
        types.forEachOrdered(type -> collect(type, found));
        return List.copyOf(found.values());
    }

    private static void collect(@Nullable TypeMirror type, Map<String, TypeVariableName> found) {
        if (type == null) {
            return;
        }
        switch (type.getKind()) {
            case ARRAY -> collect(((ArrayType) type).getComponentType(), found);
            case DECLARED -> ((DeclaredType) type).getTypeArguments().forEach(argument -> collect(argument, found));
            case WILDCARD -> {
                collect(((WildcardType) type).getExtendsBound(), found);
                collect(((WildcardType) type).getSuperBound(), found);
            }
            case TYPEVAR -> {
                TypeParameterElement variable = (TypeParameterElement) ((TypeVariable) type).asElement();
                String name = variableName((TypeVariable) type);
                TypeName[] bounds = variable.getBounds().stream().map(Names::of).toArray(TypeName[]::new);
                if (found.putIfAbsent(name, TypeVariableName.get(name, bounds)) == null) {
                    variable.getBounds().forEach(bound -> collect(bound, found));
                }
            }
            default -> {}
        }
    }
}
