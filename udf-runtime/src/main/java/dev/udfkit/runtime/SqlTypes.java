package dev.udfkit.runtime;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.jspecify.annotations.Nullable;

/** The types that generated code names. */
public final class SqlTypes {
    public static final SqlType BOOLEAN = new LeafType(TypeInfoFactory.booleanTypeInfo);
    public static final SqlType TINYINT = new LeafType(TypeInfoFactory.byteTypeInfo);
    public static final SqlType SMALLINT = new LeafType(TypeInfoFactory.shortTypeInfo);
    public static final SqlType INT = new LeafType(TypeInfoFactory.intTypeInfo);
    public static final SqlType BIGINT = new LeafType(TypeInfoFactory.longTypeInfo);
    public static final SqlType FLOAT = new LeafType(TypeInfoFactory.floatTypeInfo);
    public static final SqlType DOUBLE = new LeafType(TypeInfoFactory.doubleTypeInfo);
    public static final SqlType STRING = new LeafType(TypeInfoFactory.stringTypeInfo);
    public static final SqlType BINARY = new LeafType(TypeInfoFactory.binaryTypeInfo);
    public static final SqlType DATE = new LeafType(TypeInfoFactory.dateTypeInfo);
    public static final SqlType TIMESTAMP = new LeafType(TypeInfoFactory.timestampTypeInfo);
    public static final SqlType INTERVAL_DAY_TIME = new LeafType(TypeInfoFactory.intervalDayTimeTypeInfo);
    public static final SqlType INTERVAL_YEAR_MONTH = new LeafType(TypeInfoFactory.intervalYearMonthTypeInfo);

    /** A decimal argument, of any precision and scale. */
    public static final SqlType DECIMAL = new LeafType(TypeInfoFactory.decimalTypeInfo);

    /** A {@link Utf8} that shows the host's buffer. */
    public static final SqlType UTF8 = new Utf8Type(false);

    /** A {@link Utf8} that the function may keep. */
    public static final SqlType UTF8_COPY = new Utf8Type(true);

    private SqlTypes() {}

    public static SqlType decimal(int precision, int scale) {
        return new LeafType(TypeInfoFactory.getDecimalTypeInfo(precision, scale));
    }

    public static SqlType instant() {
        PrimitiveTypeInfo type = Temporals.ofHost().instantType();
        return type == null ? new MissingType("timestamp with local time zone") : new LeafType(type);
    }

    public static SqlType character() {
        return new MappedType(STRING, SqlTypes::onlyCharacter, Object::toString);
    }

    private static Object onlyCharacter(Object text, String subject) {
        if (((String) text).length() != 1) {
            throw new BadValueException(subject + " has text that is not one Java char");
        }
        return ((String) text).charAt(0);
    }

    public static SqlType enumeration(Class<? extends Enum<?>> type) {
        return new EnumType(type);
    }

    /** A value in a partial state, carried as its {@code toString()}, which no host rounds or shifts. */
    public static SqlType text(Function<String, Object> parser) {
        return new MappedType(STRING, (text, subject) -> parser.apply((String) text), Object::toString);
    }

    /** A Java primitive inside another type. */
    public static SqlType required(SqlType type) {
        return new RequiredType(type);
    }

    public static SqlType list(SqlType element) {
        return new CollectionType(element, ArrayList::new);
    }

    public static SqlType collection(SqlType element, Supplier<Collection<?>> factory) {
        return new CollectionType(element, length -> Refill.open(factory.get()));
    }

    public static SqlType array(SqlType element, Class<?> component) {
        return new ArrayType(element, component);
    }

    public static SqlType map(SqlType key, SqlType value) {
        return map(key, value, LinkedHashMap::new);
    }

    public static SqlType map(SqlType key, SqlType value, Supplier<Map<?, ?>> factory) {
        return new MapType(key, value, () -> Refill.open(factory.get()));
    }

    /** A map in a partial state. */
    public static SqlType entries(SqlType key, SqlType value, Supplier<Map<?, ?>> factory) {
        return new EntriesType(key, value, () -> Refill.open(factory.get()));
    }

    /** A collection or a map in a partial state that may have a comparator. */
    public static SqlType sorted(SqlType contents, Function<@Nullable Comparator<Object>, Object> factory) {
        return new SortedType(contents, factory);
    }

    public static <T> StructType<T> struct() {
        return new StructType<>();
    }

    public static SqlType variable(String name) {
        return new VariableType(name, VariableType.Bound.ANY);
    }

    public static SqlType comparable(String name) {
        return new VariableType(name, VariableType.Bound.COMPARABLE);
    }

    public static SqlType number(String name) {
        return new VariableType(name, VariableType.Bound.NUMBER);
    }
}
