package dev.udfkit.processor.read;

import static java.util.Objects.requireNonNull;

import dev.udfkit.annotation.ScalarFunction;
import dev.udfkit.processor.model.Documentation;
import dev.udfkit.processor.model.Identity;
import dev.udfkit.processor.model.Overload;
import dev.udfkit.processor.model.Overload.Delivery;
import dev.udfkit.processor.model.SqlFunction;
import dev.udfkit.processor.model.Use;
import dev.udfkit.processor.model.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import org.jspecify.annotations.Nullable;

/** Reads the overloads of one scalar or table function. */
final class MethodFunctionReader {
    /** The JDK's consumers and streams of primitives. */
    private static final Map<String, TypeKind> PRIMITIVE_ROWS = Map.of(
            "java.util.function.IntConsumer", TypeKind.INT,
            "java.util.function.LongConsumer", TypeKind.LONG,
            "java.util.function.DoubleConsumer", TypeKind.DOUBLE,
            "java.util.stream.IntStream", TypeKind.INT,
            "java.util.stream.LongStream", TypeKind.LONG,
            "java.util.stream.DoubleStream", TypeKind.DOUBLE);

    private final Scope scope;
    private final Identity identity;
    private final CallReader calls;
    private final List<ExecutableElement> methods;
    private final List<Element> documented = new ArrayList<>();

    /** @param alone whether this is the only function of its class, whose documentation it then shares */
    MethodFunctionReader(Scope scope, Identity identity, List<ExecutableElement> methods, boolean alone) {
        this.scope = scope;
        this.identity = identity;
        this.methods = methods;
        calls = new CallReader(scope, identity.owner());
        if (alone) {
            documented.add(identity.owner());
        }
        documented.addAll(methods);
    }

    SqlFunction scalar() {
        List<Overload> overloads = new ArrayList<>();
        boolean deterministic = true;
        boolean stateful = false;
        for (ExecutableElement method : methods) {
            ScalarFunction annotation = method.getAnnotation(ScalarFunction.class);
            deterministic &= annotation.deterministic() && !annotation.stateful();
            stateful |= annotation.stateful();
            ValueType result = null;
            if (method.getReturnType().getKind() == TypeKind.VOID) {
                scope.report().error(method, Problem.NO_RESULT, method.getSimpleName());
            } else {
                result = TypeReader.read(scope, method.getReturnType(), Use.RESULT, method, Size.on(method));
            }
            overloads.addAll(overloads(method, result, Delivery.RETURN));
        }
        boolean closeable = scope.is(identity.owner().asType(), "java.lang.AutoCloseable")
                && !overloads.stream().allMatch(Overload::isStatic);
        return new SqlFunction.Scalar(
                identity, overloads, calls.examples(documented), deterministic, stateful, closeable);
    }

    SqlFunction table() {
        List<Overload> overloads = new ArrayList<>();
        for (ExecutableElement method : methods) {
            List<? extends VariableElement> parameters = method.getParameters();
            VariableElement last = parameters.isEmpty() ? null : parameters.getLast();
            TypeMirror returned = method.getReturnType();
            if (last != null && isConsumer(last.asType()) && returned.getKind() == TypeKind.VOID) {
                Size size = Size.on(last) != null ? Size.on(last) : Size.on(method);
                ValueType row = row(last.asType(), "java.util.function.Consumer", last, size);
                overloads.addAll(overloads(method, row, Delivery.CONSUMER));
            } else if (scope.is(returned, "java.util.stream.Stream")
                    || (scope.is(returned, "java.util.stream.BaseStream")
                            && PRIMITIVE_ROWS.containsKey(Scope.nameOf(returned)))) {
                ValueType row = row(returned, "java.util.stream.Stream", method, Size.on(method));
                overloads.addAll(overloads(method, row, Delivery.STREAM));
            } else if (scope.is(returned, "java.lang.Iterable")) {
                ValueType row = row(returned, "java.lang.Iterable", method, Size.on(method));
                overloads.addAll(overloads(method, row, Delivery.ITERABLE));
            } else {
                scope.report().error(method, Problem.NO_ROWS, method.getSimpleName());
            }
        }
        return new SqlFunction.Table(identity, overloads, calls.examples(documented));
    }

    private static boolean isConsumer(TypeMirror type) {
        String name = Scope.nameOf(type);
        return name.equals("java.util.function.Consumer")
                || (PRIMITIVE_ROWS.containsKey(name) && name.endsWith("Consumer"));
    }

    private @Nullable ValueType row(TypeMirror carrier, String carrierClass, Element site, @Nullable Size size) {
        TypeKind primitive = PRIMITIVE_ROWS.get(Scope.nameOf(carrier));
        if (primitive != null) {
            TypeMirror box = scope.types()
                    .boxedClass(scope.types().getPrimitiveType(primitive))
                    .asType();
            return TypeReader.read(scope, box, Use.RESULT, site, size);
        }
        List<? extends TypeMirror> arguments =
                Scope.typeArguments(carrier, requireNonNull(scope.asSupertype(carrier, carrierClass)));
        if (arguments.isEmpty()) {
            scope.report()
                    .error(site, Problem.RAW_TYPE, Scope.elementOf(carrier).getSimpleName(), "");
            return null;
        }
        TypeMirror row = arguments.get(0);
        if (row.getKind() == TypeKind.WILDCARD && isConsumer(carrier) && ((WildcardType) row).getSuperBound() != null) {
            row = ((WildcardType) row).getSuperBound();
        }
        return TypeReader.read(scope, row, Use.RESULT, site, size);
    }

    private List<Overload> overloads(ExecutableElement method, @Nullable ValueType result, Delivery delivery) {
        scope.checkCallable(method);
        int count = method.getParameters().size() - (delivery == Delivery.CONSUMER ? 1 : 0);
        boolean isStatic = Scope.isStatic(method);
        Documentation documentation = Javadoc.of(scope, method);
        if (!isStatic && documented.contains(identity.owner())) {
            documentation = documentation.or(Javadoc.of(scope, identity.owner()));
        }
        return calls.overloads(
                method,
                isStatic ? List.of() : calls.constructors(method),
                calls.parameters(method, count),
                result,
                delivery,
                documentation);
    }
}
