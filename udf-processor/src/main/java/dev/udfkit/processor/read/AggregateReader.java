package dev.udfkit.processor.read;

import dev.udfkit.annotation.Combine;
import dev.udfkit.annotation.Input;
import dev.udfkit.annotation.Output;
import dev.udfkit.annotation.RestoreState;
import dev.udfkit.annotation.SaveState;
import dev.udfkit.processor.model.Documentation;
import dev.udfkit.processor.model.Identity;
import dev.udfkit.processor.model.Overload;
import dev.udfkit.processor.model.Parameter;
import dev.udfkit.processor.model.Property;
import dev.udfkit.processor.model.SqlFunction;
import dev.udfkit.processor.model.Use;
import dev.udfkit.processor.model.ValueType;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Reads a class marked {@link AggregateFunction}. */
final class AggregateReader {
    static final List<Class<? extends Annotation>> ROLES =
            List.of(Input.class, Combine.class, Output.class, SaveState.class, RestoreState.class);

    private final Scope scope;
    private final Report report;
    private final Identity identity;
    private final TypeElement owner;
    private final CallReader calls;
    private final List<ExecutableElement> methods = new ArrayList<>();

    AggregateReader(Scope scope, Identity identity) {
        this.scope = scope;
        this.identity = identity;
        report = scope.report();
        owner = identity.owner();
        calls = new CallReader(scope, owner);
        for (TypeElement type : Scope.lineage(owner)) {
            for (ExecutableElement method : ElementFilter.methodsIn(type.getEnclosedElements())) {
                if (ROLES.stream().anyMatch(role -> method.getAnnotation(role) != null)) {
                    methods.removeIf(inherited -> scope.elements().overrides(method, inherited, owner));
                    methods.add(method);
                }
            }
        }
    }

    /** Null if a part is missing, which has been reported. */
    @Nullable
    SqlFunction read() {
        if (owner.getKind() == ElementKind.RECORD) {
            report.error(owner, Problem.RECORD_AGGREGATE, owner.getSimpleName());
        }
        if (scope.is(owner.asType(), "java.lang.AutoCloseable")) {
            report.warning(owner, Problem.NEVER_CLOSED, owner.getSimpleName());
        }
        ExecutableElement combine = only(
                Combine.class,
                "void merge(" + owner.getSimpleName() + " other)",
                method -> isVoid(method) && takesOnly(method, owner.asType()));
        ExecutableElement output =
                only(Output.class, "double result()", method -> !isVoid(method) && takesNothing(method));
        boolean saved = !marked(SaveState.class).isEmpty()
                || !marked(RestoreState.class).isEmpty();
        TypeMirror bytes = scope.types().getArrayType(scope.types().getPrimitiveType(TypeKind.BYTE));
        ExecutableElement save = !saved
                ? null
                : only(
                        SaveState.class,
                        "byte[] save()",
                        method -> takesNothing(method) && scope.types().isSameType(method.getReturnType(), bytes));
        ExecutableElement restore = !saved
                ? null
                : only(
                        RestoreState.class,
                        "void restore(byte[] state)",
                        method -> isVoid(method) && takesOnly(method, bytes));
        int errors = report.errors();
        List<Property> state = saved ? List.of() : state();
        ValueType result = output == null
                ? null
                : TypeReader.read(scope, calls.typeOf(output).getReturnType(), Use.RESULT, output, Size.on(output));
        List<ExecutableElement> constructors = calls.constructors(owner);
        List<Overload> overloads = overloads(constructors, result, output);
        if (combine == null || output == null || result == null || report.errors() > errors) {
            return null;
        }
        List<List<ValueType>> carried = carriedConstants(constructors);
        checkVariablesTravel(result, state, carried, output);
        List<Element> documented = new ArrayList<>(List.of(owner));
        documented.addAll(methods);
        return new SqlFunction.Aggregate(
                identity, overloads, calls.examples(documented), state, carried, combine, output, save, restore);
    }

    private List<Overload> overloads(
            List<ExecutableElement> constructors, @Nullable ValueType result, @Nullable ExecutableElement output) {
        if (marked(Input.class).isEmpty()) {
            report.error(owner, Problem.MISSING_METHOD, owner.getSimpleName(), "Input", "void add(double value)");
        }
        Documentation shared = Javadoc.of(scope, owner);
        String returns = output == null ? "" : Javadoc.of(scope, output).returns();
        List<Overload> overloads = new ArrayList<>();
        for (ExecutableElement input : marked(Input.class)) {
            if (hasForm(input, Input.class, "void add(...)", AggregateReader::isVoid)) {
                Documentation documentation =
                        new Documentation(shared.description(), Map.of(), returns).or(Javadoc.of(scope, input));
                List<Parameter> parameters =
                        calls.parameters(input, input.getParameters().size());
                overloads.addAll(calls.overloads(
                        input, constructors, parameters, result, Overload.Delivery.RETURN, documentation));
            }
        }
        return overloads;
    }

    private List<Property> state() {
        List<VariableElement> fields = Scope.dataFields(owner);
        if (fields.isEmpty()) {
            report.error(owner, Problem.NO_STATE, owner.getSimpleName());
        }
        List<Property> state = new ArrayList<>();
        for (VariableElement field : fields) {
            TypeMirror declared = StructReader.typeOf(scope, (DeclaredType) owner.asType(), field);
            ValueType type = TypeReader.read(scope, declared, Use.STATE, field, null);
            if (type != null) {
                state.add(new Property(
                        field,
                        "f" + state.size(),
                        type,
                        StructReader.stateGetter(scope, field),
                        StructReader.stateSetter(scope, field)));
            }
        }
        return state;
    }

    private List<List<ValueType>> carriedConstants(List<ExecutableElement> constructors) {
        List<List<ValueType>> carried = new ArrayList<>();
        Set<Integer> counts = new HashSet<>();
        for (ExecutableElement constructor : constructors) {
            // A merging stage tells the constructors apart by the width of the partial result.
            if (!counts.add(constructor.getParameters().size())) {
                report.error(constructor, Problem.CONSTRUCTORS_ALIKE, owner.getSimpleName());
            }
            List<ValueType> types = new ArrayList<>();
            for (VariableElement parameter : constructor.getParameters()) {
                ValueType type = TypeReader.read(scope, parameter.asType(), Use.STATE, parameter, null);
                if (type != null) {
                    types.add(type);
                }
            }
            carried.add(types);
        }
        return carried;
    }

    /** The final stage sees only the partial result, and must learn the type of its own result from that. */
    private void checkVariablesTravel(
            ValueType result, List<Property> state, List<List<ValueType>> carried, ExecutableElement output) {
        for (List<ValueType> constants : carried) {
            Set<String> travelling = Stream.concat(state.stream().map(Property::type), constants.stream())
                    .flatMap(ValueType::variableNames)
                    .collect(Collectors.toSet());
            result.variableNames()
                    .filter(variable -> !travelling.contains(variable))
                    .forEach(
                            variable -> report.error(output, Problem.UNBOUND_VARIABLE, variable, "field of the state"));
        }
    }

    private List<ExecutableElement> marked(Class<? extends Annotation> role) {
        return methods.stream()
                .filter(method -> method.getAnnotation(role) != null)
                .toList();
    }

    private @Nullable ExecutableElement only(
            Class<? extends Annotation> role, String form, Predicate<ExecutableElement> fits) {
        List<ExecutableElement> found = marked(role);
        if (found.isEmpty()) {
            report.error(owner, Problem.MISSING_METHOD, owner.getSimpleName(), role.getSimpleName(), form);
            return null;
        }
        found.stream().skip(1).forEach(extra -> report.error(extra, Problem.REPEATED_METHOD, role.getSimpleName()));
        return hasForm(found.get(0), role, form, fits) ? found.get(0) : null;
    }

    private boolean hasForm(
            ExecutableElement method,
            Class<? extends Annotation> role,
            String form,
            Predicate<ExecutableElement> fits) {
        scope.checkCallable(method);
        boolean right = !Scope.isStatic(method) && fits.test(method);
        if (!right) {
            report.error(method, Problem.BAD_METHOD, role.getSimpleName(), form + ", not static");
        }
        return right;
    }

    private static boolean isVoid(ExecutableElement method) {
        return method.getReturnType().getKind() == TypeKind.VOID;
    }

    private static boolean takesNothing(ExecutableElement method) {
        return method.getParameters().isEmpty();
    }

    private boolean takesOnly(ExecutableElement method, TypeMirror type) {
        List<? extends TypeMirror> parameters = calls.typeOf(method).getParameterTypes();
        return parameters.size() == 1
                && scope.types()
                        .isAssignable(scope.types().erasure(type), scope.types().erasure(parameters.get(0)));
    }
}
