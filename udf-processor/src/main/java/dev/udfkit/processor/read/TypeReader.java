package dev.udfkit.processor.read;

import static java.util.Objects.requireNonNull;

import dev.udfkit.processor.model.Leaf;
import dev.udfkit.processor.model.Use;
import dev.udfkit.processor.model.ValueType;
import dev.udfkit.processor.model.ValueType.Variable.Bound;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.TypeParameterElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;
import org.jspecify.annotations.Nullable;

/** Works out the SQL type of a Java type. */
final class TypeReader {
    private static final String SUPPORTED = "Use a primitive or its box, String, byte[], BigDecimal, a java.time type,"
            + " an enum, a collection, an array, a Map, a record or a type variable.";
    private static final String IN_STATE =
            " A field that is no part of the state can be transient. For a library's own type, use @SaveState and"
                    + " @RestoreState.";

    private static final Map<String, String> ADVICE = Map.ofEntries(
            Map.entry("java.lang.Object", "To take any SQL type, use a type variable."),
            Map.entry("java.lang.Number", "Use double, or a type variable that extends Number."),
            Map.entry("java.lang.CharSequence", "Use String."),
            Map.entry("java.math.BigInteger", "Use BigDecimal."),
            Map.entry("java.util.Optional", "Use the value itself, with null for NULL."),
            Map.entry("java.util.UUID", "Use String."),
            Map.entry("java.util.Date", "Use LocalDate or LocalDateTime."),
            Map.entry("java.sql.Date", "Use LocalDate."),
            Map.entry("java.sql.Timestamp", "Use LocalDateTime."),
            Map.entry("java.time.ZonedDateTime", "Use Instant or LocalDateTime."),
            Map.entry("java.time.OffsetDateTime", "Use Instant or LocalDateTime."),
            Map.entry("org.apache.hadoop.io.Text", "Use String, or Utf8 to avoid a copy."));

    /** What to build for an interface, or for a class that would lose the order. */
    private static final Map<String, String> IMPLEMENTATIONS = Map.ofEntries(
            Map.entry("java.lang.Iterable", "java.util.ArrayList"),
            Map.entry("java.util.Collection", "java.util.ArrayList"),
            Map.entry("java.util.List", "java.util.ArrayList"),
            Map.entry("java.util.Queue", "java.util.LinkedList"),
            Map.entry("java.util.Deque", "java.util.LinkedList"),
            Map.entry("java.util.Set", "java.util.LinkedHashSet"),
            Map.entry("java.util.HashSet", "java.util.LinkedHashSet"),
            Map.entry("java.util.SortedSet", "java.util.TreeSet"),
            Map.entry("java.util.NavigableSet", "java.util.TreeSet"),
            Map.entry("java.util.EnumSet", "java.util.EnumSet"),
            Map.entry("java.util.Map", "java.util.LinkedHashMap"),
            Map.entry("java.util.HashMap", "java.util.LinkedHashMap"),
            Map.entry("java.util.SortedMap", "java.util.TreeMap"),
            Map.entry("java.util.NavigableMap", "java.util.TreeMap"),
            Map.entry("java.util.EnumMap", "java.util.EnumMap"));

    /** What to build when a collection in a state turns out to be sorted. */
    private static final Map<String, String> SORTED = Map.ofEntries(
            Map.entry("java.util.Set", "java.util.TreeSet"),
            Map.entry("java.util.SortedSet", "java.util.TreeSet"),
            Map.entry("java.util.NavigableSet", "java.util.TreeSet"),
            Map.entry("java.util.TreeSet", "java.util.TreeSet"),
            Map.entry("java.util.Map", "java.util.TreeMap"),
            Map.entry("java.util.SortedMap", "java.util.TreeMap"),
            Map.entry("java.util.NavigableMap", "java.util.TreeMap"),
            Map.entry("java.util.TreeMap", "java.util.TreeMap"),
            Map.entry("java.util.Queue", "java.util.PriorityQueue"),
            Map.entry("java.util.PriorityQueue", "java.util.PriorityQueue"),
            Map.entry("java.util.concurrent.ConcurrentSkipListSet", "java.util.concurrent.ConcurrentSkipListSet"),
            Map.entry("java.util.concurrent.ConcurrentSkipListMap", "java.util.concurrent.ConcurrentSkipListMap"));

    private static final Set<String> TEXT_IN_STATE =
            Set.of("java.math.BigDecimal", "java.math.BigInteger", "java.lang.StringBuilder");

    private final Scope scope;
    private final Use use;

    private TypeReader(Scope scope, Use use) {
        this.scope = scope;
        this.use = use;
    }

    /** Reads the type of an element, or reports why it cannot and gives null. */
    static @Nullable ValueType read(Scope scope, TypeMirror type, Use use, Element site, @Nullable Size decimal) {
        try {
            return new TypeReader(scope, use).read(type, new Position(List.of(), "", decimal));
        } catch (BadTypeException e) {
            e.reportOn(site, scope.report());
            return null;
        }
    }

    /**
     * Where a type sits inside the one that is being read.
     *
     * @param structs the structs around it
     * @param where the fields that lead to it, as a phrase for a message
     * @param decimal the nearest annotation that sizes a decimal
     */
    record Position(
            List<TypeMirror> structs,
            String where,
            @Nullable Size decimal) {
        Position sizedBy(@Nullable Size nearer) {
            return nearer == null ? this : new Position(structs, where, nearer);
        }

        Position inField(TypeMirror struct, VariableElement field) {
            String step =
                    where.isEmpty() ? " in the field " + Scope.elementOf(struct).getSimpleName() : where;
            List<TypeMirror> around =
                    Stream.concat(structs.stream(), Stream.of(struct)).toList();
            return new Position(around, step + "." + field.getSimpleName(), decimal).sizedBy(Size.on(field));
        }
    }

    ValueType read(TypeMirror type, Position outer) throws BadTypeException {
        Position position = outer.sizedBy(Size.among(type.getAnnotationMirrors()));
        if (type.getKind().isPrimitive()) {
            TypeElement box = scope.types().boxedClass(scope.types().getPrimitiveType(type.getKind()));
            return new ValueType.Simple(
                    type, Leaf.ofClass(box.getQualifiedName().toString()).orElseThrow());
        }
        return switch (type.getKind()) {
            case ERROR -> throw new UnresolvedTypeException();
            case ARRAY -> array((ArrayType) type, position);
            case TYPEVAR -> variable((TypeVariable) type, position);
            case WILDCARD -> {
                TypeMirror bound = ((WildcardType) type).getExtendsBound();
                if (bound == null) {
                    throw unsupported(type, position, "Name the type, or use a type variable.");
                }
                yield read(bound, position);
            }
            case DECLARED -> declared((DeclaredType) type, position);
            default -> throw unsupported(type, position, SUPPORTED);
        };
    }

    private ValueType array(ArrayType type, Position position) throws BadTypeException {
        return type.getComponentType().getKind() == TypeKind.BYTE
                ? new ValueType.Simple(type, Leaf.BINARY)
                : new ValueType.ArrayOf(type, read(type.getComponentType(), position));
    }

    private ValueType variable(TypeVariable type, Position position) throws BadTypeException {
        Bound bound = Bound.ANY;
        for (TypeMirror limit : ((TypeParameterElement) type.asElement()).getBounds()) {
            switch (Scope.nameOf(limit)) {
                case "java.lang.Object" -> {}
                case "java.lang.Number" -> bound = Bound.NUMBER;
                case "java.lang.Comparable" -> bound = bound == Bound.NUMBER ? bound : Bound.COMPARABLE;
                default -> throw unsupported(type, position, "A type variable may extend only Comparable or Number.");
            }
        }
        return new ValueType.Variable(type, scope.sqlNameOf((TypeParameterElement) type.asElement()), bound);
    }

    private ValueType declared(DeclaredType type, Position position) throws BadTypeException {
        String name = Scope.nameOf(type);
        Optional<Leaf> leaf = Leaf.ofClass(name);
        if (use == Use.STATE
                && (TEXT_IN_STATE.contains(name)
                        || leaf.filter(Leaf::isTemporal).isPresent())) {
            return new ValueType.Textual(type, leaf.filter(Leaf::isTemporal).isPresent());
        }
        if (leaf.isPresent()) {
            return switch (leaf.get()) {
                case DECIMAL -> use == Use.RESULT ? sized(type, position) : new ValueType.Simple(type, Leaf.DECIMAL);
                case UTF8 -> new ValueType.Simple(type, use == Use.RESULT ? Leaf.UTF8 : Leaf.UTF8_COPY);
                default -> new ValueType.Simple(type, leaf.get());
            };
        }
        TypeElement element = Scope.elementOf(type);
        scope.requireReachable(element);
        if (element.getKind() == ElementKind.ENUM) {
            return new ValueType.Enumeration(type);
        }
        if (ADVICE.containsKey(name)) {
            throw unsupported(type, position, ADVICE.get(name));
        }
        DeclaredType map = scope.asSupertype(type, "java.util.Map");
        DeclaredType collection =
                name.equals("java.lang.Iterable") ? type : scope.asSupertype(type, "java.util.Collection");
        boolean foreign = Stream.of("java.", "javax.", "org.apache.hadoop.").anyMatch(name::startsWith);
        if (map == null && collection == null && (foreign || !Scope.isInstantiable(element))) {
            boolean inner = element.getKind() == ElementKind.CLASS
                    && !foreign
                    && !element.getModifiers().contains(Modifier.ABSTRACT);
            throw unsupported(type, position, inner ? "Make the class static." : SUPPORTED);
        }
        if (type.getTypeArguments().size() < element.getTypeParameters().size()) {
            throw new BadTypeException(Problem.RAW_TYPE, element.getSimpleName(), position.where());
        }
        if (map == null && collection == null) {
            return new StructReader(scope, use, this).read(type, position);
        }
        StructReader.refuseRecursion(type, position);
        // The author's own subclass of a collection can contain itself, as a struct can.
        Position inside = foreign
                ? position
                : new Position(
                        Stream.concat(position.structs().stream(), Stream.of(type))
                                .toList(),
                        position.where(),
                        position.decimal());
        String implementation = implementation(type, position);
        String sorted = use == Use.STATE ? SORTED.get(name) : null;
        // What can only be sorted is first read in its order, with no comparisons.
        boolean onlySorted = implementation.equals(sorted);
        ValueType container = map != null
                ? map(type, map, onlySorted ? "java.util.LinkedHashMap" : implementation, inside)
                : collection(
                        type, requireNonNull(collection), onlySorted ? "java.util.ArrayList" : implementation, inside);
        return sorted == null ? container : new ValueType.Sorted(container, sorted);
    }

    private ValueType collection(DeclaredType type, DeclaredType collection, String implementation, Position position)
            throws BadTypeException {
        ValueType element = read(argument(type, collection, 0, position), position);
        return new ValueType.CollectionOf(type, element, implementation);
    }

    private ValueType map(DeclaredType type, DeclaredType map, String implementation, Position position)
            throws BadTypeException {
        ValueType key = read(argument(type, map, 0, position), position);
        if (use != Use.STATE && !key.children().isEmpty()) {
            throw new BadTypeException(Problem.MAP_KEY, key.sql(), position.where());
        }
        ValueType value = read(argument(type, map, 1, position), position);
        return new ValueType.MapOf(type, key, value, implementation, use == Use.STATE);
    }

    private static TypeMirror argument(DeclaredType type, DeclaredType supertype, int index, Position position)
            throws BadTypeException {
        if (supertype.getTypeArguments().isEmpty()) {
            throw new BadTypeException(Problem.RAW_TYPE, supertype, position.where());
        }
        return Scope.typeArguments(type, supertype).get(index);
    }

    private String implementation(DeclaredType type, Position position) throws BadTypeException {
        String name = Scope.nameOf(type);
        if (use == Use.RESULT) {
            return scope.is(type, "java.util.Map") ? "java.util.LinkedHashMap" : "java.util.ArrayList";
        }
        if (IMPLEMENTATIONS.containsKey(name)) {
            return IMPLEMENTATIONS.get(name);
        }
        TypeElement element = Scope.elementOf(type);
        if (!Scope.isInstantiable(element) || !scope.hasPlainConstructor(element)) {
            throw unsupported(type, position, "Use List, Set or Map, or a class with a constructor of no parameters.");
        }
        return name;
    }

    private static ValueType sized(TypeMirror type, Position position) throws BadTypeException {
        Size decimal = position.decimal();
        if (decimal == null) {
            throw new BadTypeException(Problem.DECIMAL_NEEDS_PRECISION, position.where());
        }
        int precision = decimal.precision();
        if (precision < 1 || precision > 38 || decimal.scale() < 0 || decimal.scale() > precision) {
            throw new BadTypeException(Problem.BAD_DECIMAL, precision, decimal.scale(), position.where());
        }
        return new ValueType.SizedDecimal(type, precision, decimal.scale());
    }

    private BadTypeException unsupported(TypeMirror type, Position position, String advice) {
        return new BadTypeException(
                Problem.UNSUPPORTED_TYPE, type, position.where(), use == Use.STATE ? advice + IN_STATE : advice);
    }
}
