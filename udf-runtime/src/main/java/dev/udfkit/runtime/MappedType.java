package dev.udfkit.runtime;

import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;

/** A Java type that crosses to Hive as another Java type, as an enum does by its name. */
class MappedType extends SqlType {
    final SqlType base;
    private final BiFunction<Object, String, Object> fromBase;
    private final UnaryOperator<Object> toBase;

    /** @param fromBase takes the value, and what an error calls it */
    MappedType(SqlType base, BiFunction<Object, String, Object> fromBase, UnaryOperator<Object> toBase) {
        this.base = base;
        this.fromBase = fromBase;
        this.toBase = toBase;
    }

    final Object toBase(Object value) {
        return toBase.apply(value);
    }

    @Override
    boolean acceptsValue(TypeInfo type, Match match) {
        return base.acceptsValue(type, match);
    }

    @Override
    final TypeInfo typeInfo() {
        return base.typeInfo();
    }

    @Override
    final Reader<?> valueReader(ObjectInspector inspector, String subject) {
        Reader<?> reader = base.valueReader(inspector, subject);
        return Readers.of(reader, value -> fromBase.apply(reader.read(value), subject));
    }

    @Override
    final Writer<Object> writer() {
        Writer<Object> writer = base.writer();
        return value -> writer.write(toBase(value));
    }

    @Override
    long sizeOf(Object value) {
        return base.sizeOf(toBase(value));
    }

    @Override
    public final String toString() {
        return base.toString();
    }
}
