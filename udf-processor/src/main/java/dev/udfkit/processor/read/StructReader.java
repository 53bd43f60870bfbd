package dev.udfkit.processor.read;

import dev.udfkit.processor.model.Property;
import dev.udfkit.processor.model.Property.Accessor;
import dev.udfkit.processor.model.Use;
import dev.udfkit.processor.model.ValueType;
import dev.udfkit.processor.read.TypeReader.Position;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Reads a record or a plain class as a struct, and finds how to build it and take it apart. */
final class StructReader {
    /** A generic class that nests in itself this often is growing without end. */
    private static final int MAX_SELF_NESTING = 12;

    private static final Pattern WORD_START =
            Pattern.compile("(?<=[\\p{Ll}\\d])(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})");

    private final Scope scope;
    private final Use use;
    private final TypeReader typeReader;

    StructReader(Scope scope, Use use, TypeReader typeReader) {
        this.scope = scope;
        this.use = use;
        this.typeReader = typeReader;
    }

    static void refuseRecursion(DeclaredType type, Position position) throws BadTypeException {
        List<TypeMirror> sameClass = position.structs().stream()
                .filter(outer -> Scope.nameOf(outer).equals(Scope.nameOf(type)))
                .toList();
        // Compared as text, since javac's isSameType takes time exponential in the depth of type arguments.
        if (sameClass.size() > MAX_SELF_NESTING
                || sameClass.stream().anyMatch(outer -> outer.toString().equals(type.toString()))) {
            throw new BadTypeException(
                    Problem.RECURSIVE_TYPE,
                    type.asElement().getSimpleName(),
                    sameClass.size() > 1 ? "" : position.where());
        }
    }

    ValueType read(DeclaredType type, Position position) throws BadTypeException {
        refuseRecursion(type, position);
        TypeElement element = Scope.elementOf(type);
        List<VariableElement> fields = Scope.dataFields(element);
        if (fields.isEmpty()) {
            throw new BadTypeException(Problem.EMPTY_STRUCT, element.getSimpleName(), position.where());
        }
        List<ValueType> types = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        for (VariableElement field : fields) {
            types.add(typeReader.read(typeOf(scope, type, field), position.inField(type, field)));
            if (use != Use.STATE && !taken.add(sqlName(field).replace("_", ""))) {
                throw new BadTypeException(
                        Problem.DUPLICATE_FIELD, element.getSimpleName(), position.where(), sqlName(field));
            }
        }
        List<Integer> order = use == Use.RESULT ? List.of() : constructorOrder(element, fields, position);
        List<Property> properties = new ArrayList<>();
        for (VariableElement field : fields) {
            Accessor getter = use == Use.ARGUMENT ? null : getter(element, field);
            if (use != Use.ARGUMENT && getter == null) {
                throw new BadTypeException(
                        Problem.FIELD_NOT_READABLE, field.getSimpleName(), element.getSimpleName(), position.where());
            }
            Accessor setter = use != Use.RESULT && order.isEmpty() ? setter(element, field) : null;
            String name = use == Use.STATE ? "f" + properties.size() : sqlName(field);
            properties.add(new Property(field, name, types.get(properties.size()), getter, setter));
        }
        return new ValueType.StructOf(type, use, properties, order);
    }

    /** The type of a field with the class's type arguments filled in, which would lose its annotations needlessly. */
    static TypeMirror typeOf(Scope scope, DeclaredType owner, VariableElement field) {
        boolean generic = !Property.declaringClass(field).getTypeParameters().isEmpty();
        return generic ? scope.types().asMemberOf(owner, field) : field.asType();
    }

    /** The name {@code wordCount} becomes {@code word_count}. */
    private static String sqlName(VariableElement field) {
        return WORD_START
                .matcher(field.getSimpleName())
                .replaceAll("_")
                .replace('$', '_')
                .toLowerCase(Locale.ROOT);
    }

    /** Empty if the struct is built bare and its fields are then set. */
    private List<Integer> constructorOrder(TypeElement type, List<VariableElement> fields, Position position)
            throws BadTypeException {
        boolean settable = type.getKind() != ElementKind.RECORD
                && scope.hasPlainConstructor(type)
                && fields.stream().allMatch(field -> setter(type, field) != null);
        // A state must come back as it was, and a constructor might change what it is given.
        if (settable && use == Use.STATE) {
            return List.of();
        }
        List<Integer> inOrder = IntStream.range(0, fields.size()).boxed().toList();

        boolean takesInOrder = false;
        for (ExecutableElement constructor : scope.reachableConstructors(type)) {
            List<Integer> byName = constructor.getParameters().stream()
                    .map(parameter -> namesake(parameter, fields))
                    .toList();
            if (byName.containsAll(inOrder) && takes(type, constructor, fields, byName)) {
                return byName;
            }
            takesInOrder |= takes(type, constructor, fields, inOrder);
        }
        if (settable) {
            return List.of();
        }
        if (takesInOrder) {
            return inOrder;
        }
        throw new BadTypeException(Problem.STRUCT_NOT_BUILDABLE, type.getSimpleName(), position.where());
    }

    /** The position of the field that a parameter is named after, or -1. */
    private static int namesake(VariableElement parameter, List<VariableElement> fields) {
        int exact = fields.stream()
                .map(field -> field.getSimpleName().toString())
                .toList()
                .indexOf(parameter.getSimpleName().toString());
        return exact >= 0
                ? exact
                : fields.stream().map(StructReader::bareName).toList().indexOf(bareName(parameter));
    }

    /** The same for {@code name}, {@code _name} and {@code mName}. */
    private static String bareName(VariableElement variable) {
        return variable.getSimpleName()
                .toString()
                .replaceAll("^m(?=\\p{Lu})|_", "")
                .toLowerCase(Locale.ROOT);
    }

    private boolean takes(
            TypeElement type, ExecutableElement constructor, List<VariableElement> fields, List<Integer> order) {
        List<? extends VariableElement> parameters = constructor.getParameters();
        return parameters.size() == fields.size()
                && IntStream.range(0, fields.size())
                        .allMatch(i -> scope.types()
                                .isAssignable(
                                        typeOf(scope, (DeclaredType) type.asType(), fields.get(order.get(i))),
                                        parameters.get(i).asType()));
    }

    private @Nullable Accessor getter(TypeElement type, VariableElement field) {
        String name = field.getSimpleName().toString();
        if (type.getKind() == ElementKind.RECORD) {
            return new Accessor(Property.Kind.METHOD, name);
        }
        if (use == Use.STATE || scope.canReach(field)) {
            return stateGetter(scope, field);
        }
        return methods(type, name, "", "get", "is")
                .filter(method -> method.getParameters().isEmpty() && isTypeOf(field, method.getReturnType()))
                .findFirst()
                .map(StructReader::accessor)
                .orElse(null);
    }

    private @Nullable Accessor setter(TypeElement type, VariableElement field) {
        Accessor direct = stateSetter(scope, field);
        if (use == Use.STATE || direct.kind() == Property.Kind.FIELD) {
            return direct;
        }
        return methods(type, field.getSimpleName().toString(), "set")
                .filter(method -> method.getParameters().size() == 1
                        && isTypeOf(field, method.getParameters().get(0).asType()))
                .findFirst()
                .map(StructReader::accessor)
                .orElse(null);
    }

    /** A state crosses once for each group, not for each row, so it can afford reflection. */
    static Accessor stateGetter(Scope scope, VariableElement field) {
        Property.Kind kind = scope.canReach(field) ? Property.Kind.FIELD : Property.Kind.REFLECTION;
        return new Accessor(kind, field.getSimpleName().toString());
    }

    static Accessor stateSetter(Scope scope, VariableElement field) {
        return field.getModifiers().contains(Modifier.FINAL)
                ? new Accessor(Property.Kind.REFLECTION, field.getSimpleName().toString())
                : stateGetter(scope, field);
    }

    /** Tools name the getter of {@code xPos} {@code getxPos}, and the setter of {@code isOpen} {@code setOpen}. */
    private Stream<ExecutableElement> methods(TypeElement type, String field, String... prefixes) {
        List<String> names = Stream.of(prefixes)
                .flatMap(prefix -> Stream.of(capitalized(field), field, field.replaceFirst("^is(?=\\p{Lu})", ""))
                        .map(property -> prefix + property))
                .toList();
        return Scope.lineage(type).stream()
                .flatMap(member -> ElementFilter.methodsIn(member.getEnclosedElements()).stream())
                .filter(method -> names.contains(method.getSimpleName().toString())
                        && !Scope.isStatic(method)
                        && scope.canReach(method))
                .sorted(Comparator.comparingInt(
                        method -> names.indexOf(method.getSimpleName().toString())));
    }

    private boolean isTypeOf(VariableElement field, TypeMirror type) {
        return scope.types().isSameType(field.asType(), type);
    }

    private static Accessor accessor(ExecutableElement method) {
        return new Accessor(Property.Kind.METHOD, method.getSimpleName().toString());
    }

    private static String capitalized(String name) {
        return Character.toUpperCase(name.charAt(0)) + name.substring(1);
    }
}
