package dev.udfkit.processor.read;

import dev.udfkit.annotation.Constant;
import dev.udfkit.annotation.Example;
import dev.udfkit.index.FunctionEntry;
import dev.udfkit.processor.model.Documentation;
import dev.udfkit.processor.model.Leaf;
import dev.udfkit.processor.model.Overload;
import dev.udfkit.processor.model.Parameter;
import dev.udfkit.processor.model.Use;
import dev.udfkit.processor.model.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Reads what the three kinds of function share: parameters, constructors and examples. */
final class CallReader {
    private final Scope scope;
    private final TypeElement owner;

    CallReader(Scope scope, TypeElement owner) {
        this.scope = scope;
        this.owner = owner;
    }

    /** The types of a method as a member of the owner, which may have inherited it. */
    ExecutableType typeOf(ExecutableElement method) {
        return (ExecutableType)
                (owner.equals(method.getEnclosingElement())
                        ? method.asType()
                        : scope.types().asMemberOf((DeclaredType) owner.asType(), method));
    }

    /** The first parameters of a method or a constructor. Those with errors are reported and left out. */
    List<Parameter> parameters(ExecutableElement method, int count) {
        Documentation documentation = Javadoc.of(scope, method);
        boolean isConstructor = method.getKind() == ElementKind.CONSTRUCTOR;
        List<Parameter> parameters = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            VariableElement parameter = method.getParameters().get(i);
            String name = parameter.getSimpleName().toString();
            if (!isConstructor && isConstant(parameter)) {
                scope.report().error(parameter, Problem.MISPLACED_CONSTANT, name);
            }
            boolean varargs = method.isVarArgs() && i == method.getParameters().size() - 1;
            ValueType type = typeOfParameter(typeOf(method).getParameterTypes().get(i), parameter, varargs);
            boolean nullable = !varargs && Nullness.isNullable(parameter);
            if (type != null && nullable && type.isJavaPrimitive()) {
                scope.report().error(parameter, Problem.NULLABLE_PRIMITIVE, name);
            } else if (type != null) {
                ValueType passed = isConstructor || mayKeepText(method) ? type : withoutCopy(type);
                boolean emitsRows = count < method.getParameters().size();
                boolean borrowed = !isConstructor && !varargs && borrows(method, parameter, emitsRows);
                parameters.add(new Parameter(name, passed, nullable, varargs, borrowed, documentation.parameter(name)));
            }
        }
        return parameters;
    }

    /** Only javac shows a method's source. An inherited method may be overridden, or be recompiled on its own. */
    private boolean borrows(ExecutableElement method, VariableElement parameter, boolean emitsRows) {
        // An emitted row runs later operators during the call, and a lazy binary map refills itself when they read it.
        if (emitsRows && Scope.nameOf(parameter.asType()).equals(Map.class.getName())) {
            return false;
        }
        return scope.environment().getClass().getName().startsWith("com.sun.tools.javac.")
                && owner.equals(method.getEnclosingElement())
                && Borrowing.isProven(scope.environment(), method, parameter);
    }

    private @Nullable ValueType typeOfParameter(TypeMirror type, VariableElement parameter, boolean varargs) {
        if (!varargs) {
            return TypeReader.read(scope, type, Use.ARGUMENT, parameter, null);
        }
        // Read by its element, since "byte..." is many tinyints and not one binary.
        ValueType element =
                TypeReader.read(scope, ((ArrayType) type).getComponentType(), Use.ARGUMENT, parameter, null);
        return element == null ? null : new ValueType.ArrayOf(type, element);
    }

    private static ValueType withoutCopy(ValueType type) {
        return type instanceof ValueType.Simple simple && simple.leaf() == Leaf.UTF8_COPY
                ? new ValueType.Simple(type.mirror(), Leaf.UTF8)
                : type;
    }

    private boolean mayKeepText(ExecutableElement method) {
        return !Scope.isStatic(method) && TextHolders.canKeepText(scope, owner);
    }

    private static boolean isConstant(VariableElement parameter) {
        return parameter.getAnnotation(Constant.class) != null;
    }

    /** The constructors that SQL can call. If there is none, that is reported on the given element. */
    List<ExecutableElement> constructors(Element site) {
        if (!Scope.isInstantiable(owner)) {
            String alternative = site.equals(owner) ? "" : ", or make the method static";
            scope.report().error(site, Problem.NOT_CONSTRUCTIBLE, owner.getSimpleName(), alternative);
            return List.of();
        }
        int errors = scope.report().errors();
        List<ExecutableElement> usable = new ArrayList<>();
        for (ExecutableElement constructor : ElementFilter.constructorsIn(owner.getEnclosedElements())) {
            boolean marked = constructor.getParameters().stream().anyMatch(CallReader::isConstant);
            boolean plain = constructor.getParameters().isEmpty()
                    && (!constructor.getModifiers().contains(Modifier.PRIVATE) || !scope.canReach(owner));
            if (marked || plain) {
                scope.checkCallable(constructor);
                constructor.getParameters().stream()
                        .filter(parameter -> !isConstant(parameter))
                        .forEach(parameter ->
                                scope.report().error(parameter, Problem.UNMARKED_CONSTANT, parameter.getSimpleName()));
                usable.add(constructor);
            }
        }
        if (usable.isEmpty() && errors == scope.report().errors()) {
            scope.report().error(site, Problem.NO_CONSTRUCTOR, owner.getSimpleName());
        }
        return List.copyOf(usable);
    }

    /** The overloads that a method gives: one for each constructor, or one in all if it is static. */
    List<Overload> overloads(
            ExecutableElement method,
            List<ExecutableElement> constructors,
            List<Parameter> parameters,
            @Nullable ValueType result,
            Overload.Delivery delivery,
            Documentation documentation) {
        List<List<Parameter>> constantLists = new ArrayList<>();
        for (ExecutableElement constructor : constructors) {
            int count = constructor.getParameters().size();
            if (count > 0 && (method.isVarArgs() || constructor.isVarArgs())) {
                scope.report().error(method.isVarArgs() ? method : constructor, Problem.CONSTANT_WITH_VARARGS);
            }
            constantLists.add(parameters(constructor, count));
        }
        if (Scope.isStatic(method)) {
            constantLists.add(List.of());
        }
        return result == null
                ? List.of()
                : constantLists.stream()
                        .map(constants -> new Overload(method, parameters, constants, result, delivery, documentation))
                        .toList();
    }

    List<FunctionEntry.Example> examples(List<? extends Element> sites) {
        List<FunctionEntry.Example> examples = new ArrayList<>();
        for (Element site : sites) {
            for (Example example : site.getAnnotationsByType(Example.class)) {
                boolean fails = !example.fails().isEmpty();
                if (example.call().isBlank() || (fails && example.result().length > 0)) {
                    scope.report().error(site, Problem.BAD_EXAMPLE);
                }
                examples.add(Documentation.example(example));
            }
        }
        return examples;
    }
}
