package dev.udfkit.runtime;

import dev.udfkit.annotation.Utf8;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector.PrimitiveCategory;
import org.apache.hadoop.hive.serde2.typeinfo.ListTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.MapTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.StructTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;

/** A type variable. Its values are plain Java objects whose {@code equals} is SQL's. */
final class VariableType extends SqlType {
    /** What the Java bound of a variable asks of its values. */
    enum Bound {
        ANY,
        COMPARABLE,
        NUMBER
    }

    private final String name;
    private final Bound bound;

    VariableType(String name, Bound bound) {
        this.name = name;
        this.bound = bound;
    }

    @Override
    boolean acceptsValue(TypeInfo type, Match match) {
        PrimitiveCategory category = Conversions.categoryOf(type);
        if (bound == Bound.NUMBER && (category == null || !Conversions.isNumber(category))) {
            return match.refuse(name + " must be a number");
        }
        if (bound == Bound.COMPARABLE && (category == null || category == PrimitiveCategory.INTERVAL_YEAR_MONTH)) {
            return match.refuse(name + " must be a primitive type that has an order");
        }
        return match.bind(name, type) && match.pay(Conversions.TYPE_VARIABLE);
    }

    @Override
    long costOfNull() {
        return 16 * Conversions.STEP;
    }

    @Override
    SqlType resolve(Match match) {
        TypeInfo type = match.typeOf(name);
        return bound == Bound.NUMBER && Conversions.isVoid(type) ? SqlTypes.INT : natural(type);
    }

    /** The form in which a variable holds values of a type. */
    static SqlType natural(TypeInfo type) {
        switch (type.getCategory()) {
            case PRIMITIVE:
                return naturalLeaf((PrimitiveTypeInfo) type);
            case LIST:
                return SqlTypes.list(natural(((ListTypeInfo) type).getListElementTypeInfo()));
            case MAP:
                MapTypeInfo map = (MapTypeInfo) type;
                return SqlTypes.map(natural(map.getMapKeyTypeInfo()), natural(map.getMapValueTypeInfo()));
            case STRUCT:
                return naturalStruct((StructTypeInfo) type);
            default:
                throw new BadValueException("a type variable cannot stand for " + type);
        }
    }

    private static SqlType naturalLeaf(PrimitiveTypeInfo type) {
        switch (type.getPrimitiveCategory()) {
            case VOID:
                // Few hosts can store or return the type of a bare NULL.
                return SqlTypes.STRING;
            case BINARY:
                // An array is equal only to itself.
                return new MappedType(
                        SqlTypes.BINARY,
                        (bytes, subject) -> Utf8.wrap((byte[]) bytes),
                        bytes -> ((Utf8) bytes).toByteArray());
            case FLOAT:
                // Adding zero turns -0.0 into 0.0, which SQL holds equal to it.
                return new MappedType(SqlTypes.FLOAT, (value, subject) -> (Float) value + 0f, value -> value);
            case DOUBLE:
                return new MappedType(SqlTypes.DOUBLE, (value, subject) -> (Double) value + 0d, value -> value);
            default:
                return new LeafType(type);
        }
    }

    private static SqlType naturalStruct(StructTypeInfo type) {
        List<String> names = StructTypes.names(type);
        StructType<Struct> struct = SqlTypes.struct();
        for (int i = 0; i < names.size(); i++) {
            struct.field(names.get(i), natural(StructTypes.types(type).get(i)));
        }
        return struct.fromParts(fields -> new Struct(names, Arrays.asList(fields)))
                .parts(value -> value.values().toArray());
    }

    @Override
    TypeInfo typeInfo() {
        throw unresolved();
    }

    @Override
    Reader<?> valueReader(ObjectInspector inspector, String subject) {
        throw unresolved();
    }

    @Override
    Writer<Object> writer() {
        throw unresolved();
    }

    @Override
    long sizeOf(Object value) {
        throw unresolved();
    }

    private IllegalStateException unresolved() {
        return new IllegalStateException("the type variable " + name + " is not resolved");
    }

    @Override
    public String toString() {
        return name;
    }
}
