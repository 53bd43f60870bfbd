package dev.udfkit.runtime;

import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.jspecify.annotations.Nullable;

/** A Java type together with the SQL type that stands for it. {@link SqlTypes} makes them. */
public abstract class SqlType {
    SqlType() {}

    /** Whether a value of a type converts to this one, at what cost, and what that says of type variables. */
    final boolean accepts(TypeInfo type, Match match) {
        return Conversions.isVoid(type) ? match.pay(costOfNull()) : acceptsValue(type, match);
    }

    abstract boolean acceptsValue(TypeInfo type, Match match);

    /** A bare NULL suits any type. As in Hive, it prefers the narrowest number. */
    long costOfNull() {
        return 8 * Conversions.STEP;
    }

    /** This type with its type variables filled in. Only such a type reads and writes. */
    SqlType resolve(Match match) {
        return this;
    }

    abstract TypeInfo typeInfo();

    /** @param subject what an error calls the value, such as {@code argument 'text'} */
    final Reader<?> reader(ObjectInspector inspector, String subject) {
        return Readers.isVoid(inspector) ? Readers.ofVoid() : valueReader(inspector, subject);
    }

    abstract Reader<?> valueReader(ObjectInspector inspector, String subject);

    /**
     * A reader whose values are good only for one call, and only for the uses that the processor's {@code Borrowing}
     * allows. Null if it would be no faster than {@link #reader}, or if a method could tell the two apart.
     */
    @Nullable
    Reader<?> lender(ObjectInspector inspector, String subject) {
        return null;
    }

    /** Whether it makes no difference when, and how often, an inspector's objects are read as this type. */
    boolean readsOnDemand(ObjectInspector inspector) {
        return false;
    }

    abstract Writer<Object> writer();

    /** Whether calls can share one value. */
    boolean isImmutable() {
        return false;
    }

    /** Whether Java has no null of this type. */
    boolean isRequired() {
        return false;
    }

    /** Reads a value inside a collection, a struct or varargs. */
    final @Nullable Object readNested(Reader<?> reader, @Nullable Object value, String subject) {
        Object result = reader.readOrNull(value);
        if (result == null && isRequired()) {
            throw holdsNull(subject);
        }
        return result;
    }

    /** A value for a Java primitive inside an array or a struct. */
    static Object required(ValueReader reader, @Nullable Object value, String subject) {
        if (value == null || reader.isNull(value)) {
            throw holdsNull(subject);
        }
        return value;
    }

    static BadValueException holdsNull(String subject) {
        return new BadValueException(subject + " holds a NULL where its Java type cannot");
    }

    /** About how many bytes of heap a value takes. */
    abstract long sizeOf(Object value);

    final long sizeOfNullable(@Nullable Object value) {
        return value == null ? 0 : sizeOf(value);
    }

    /** The type as an error message shows it. */
    @Override
    public abstract String toString();
}
