package dev.udfkit.processor.model;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.type.TypeMirror;

/** A Java type that Hive can take or give. */
public sealed interface ValueType {
    TypeMirror mirror();

    /** The Hive type string, in which a type variable keeps its name. */
    String sql();

    default List<ValueType> children() {
        return List.of();
    }

    /** This type and all those inside it. */
    default Stream<ValueType> flatten() {
        return Stream.concat(Stream.of(this), children().stream().flatMap(ValueType::flatten));
    }

    default Stream<String> variableNames() {
        return flatten().filter(Variable.class::isInstance).map(ValueType::sql);
    }

    default boolean isJavaPrimitive() {
        return mirror().getKind().isPrimitive();
    }

    /** Whether it is a primitive type in Hive. A type variable may be any type. */
    default boolean isSqlPrimitive() {
        return children().isEmpty() && !(this instanceof Variable);
    }

    record Simple(TypeMirror mirror, Leaf leaf) implements ValueType {
        @Override
        public String sql() {
            return leaf.sql();
        }
    }

    record SizedDecimal(TypeMirror mirror, int precision, int scale) implements ValueType {
        @Override
        public String sql() {
            return "decimal(" + precision + "," + scale + ")";
        }
    }

    record Enumeration(TypeMirror mirror) implements ValueType {
        @Override
        public String sql() {
            return "string";
        }
    }

    /** A value in a partial state that travels as text, and is rebuilt by its constructor or by {@code parse}. */
    record Textual(TypeMirror mirror, boolean hasParseMethod) implements ValueType {
        @Override
        public String sql() {
            return "string";
        }
    }

    record Variable(TypeMirror mirror, String name, Bound bound) implements ValueType {
        public enum Bound {
            ANY,
            COMPARABLE,
            NUMBER
        }

        @Override
        public String sql() {
            return name;
        }
    }

    /** A Java array or collection. */
    sealed interface Sequence extends ValueType {
        ValueType element();

        @Override
        default String sql() {
            return "array<" + element().sql() + ">";
        }

        @Override
        default List<ValueType> children() {
            return List.of(element());
        }
    }

    record ArrayOf(TypeMirror mirror, ValueType element) implements Sequence {}

    /** A collection, whose implementation is the qualified name of the class to build. */
    record CollectionOf(TypeMirror mirror, ValueType element, String implementation) implements Sequence {}

    /** A collection or a map in a partial state, which travels with what is known of its comparator. */
    record Sorted(ValueType contents, String implementation) implements ValueType {
        @Override
        public TypeMirror mirror() {
            return contents.mirror();
        }

        @Override
        public String sql() {
            return contents.sql();
        }

        @Override
        public List<ValueType> children() {
            return contents.children();
        }
    }

    /** A map. In a partial state it travels as an array of entries. */
    record MapOf(TypeMirror mirror, ValueType key, ValueType value, String implementation, boolean asEntries)
            implements ValueType {
        @Override
        public String sql() {
            return "map<" + key.sql() + "," + value.sql() + ">";
        }

        @Override
        public List<ValueType> children() {
            return List.of(key, value);
        }
    }

    /**
     * A record or a plain class.
     *
     * @param constructorOrder for each parameter of the constructor, its property; empty if properties are set instead
     */
    record StructOf(TypeMirror mirror, Use use, List<Property> properties, List<Integer> constructorOrder)
            implements ValueType {
        @Override
        public String sql() {
            return properties.stream()
                    .map(property -> property.sqlName() + ":" + property.type().sql())
                    .collect(joining(",", "struct<", ">"));
        }

        @Override
        public List<ValueType> children() {
            return properties.stream().map(Property::type).toList();
        }
    }
}
