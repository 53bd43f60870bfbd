package dev.udfkit.runtime;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.ToLongFunction;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StandardListObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.ListTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.jspecify.annotations.Nullable;

/** A SQL array, whatever holds it in Java. */
abstract class SequenceType extends SqlType {
    private static final int SAMPLE = 32;

    final SqlType element;

    SequenceType(SqlType element) {
        this.element = element;
    }

    /** The elements of a Java value. */
    abstract Iterable<?> elements(Object value);

    abstract Reader<?> listReader(ListObjectInspector list, String subject);

    /** See {@link #lender}. */
    abstract @Nullable Reader<?> listLender(ListObjectInspector list, String subject);

    @Override
    final boolean acceptsValue(TypeInfo type, Match match) {
        return type instanceof ListTypeInfo && element.accepts(((ListTypeInfo) type).getListElementTypeInfo(), match);
    }

    @Override
    final TypeInfo typeInfo() {
        return TypeInfoFactory.getListTypeInfo(element.typeInfo());
    }

    @Override
    final Reader<?> valueReader(ObjectInspector inspector, String subject) {
        ListObjectInspector list = (ListObjectInspector) inspector;
        return withLazyNulls(list, listReader(list, subject));
    }

    @Override
    final @Nullable Reader<?> lender(ObjectInspector inspector, String subject) {
        ListObjectInspector list = (ListObjectInspector) inspector;
        Reader<?> lender = listLender(list, subject);
        return lender == null ? null : withLazyNulls(list, lender);
    }

    private static Reader<?> withLazyNulls(ListObjectInspector list, Reader<?> reader) {
        // A lazy list can turn out to be NULL as it is parsed.
        return list.getClass() == StandardListObjectInspector.class
                ? reader
                : Readers.nullWhen(value -> list.getListLength(value) < 0, reader);
    }

    @Override
    final Writer<Object> writer() {
        WriterPool writers = new WriterPool(element);
        List<@Nullable Object> result = new ArrayList<>();
        return value -> {
            result.clear();
            for (Object item : elements(value)) {
                result.add(writers.write(result.size(), item));
            }
            return result;
        };
    }

    /** Judges many elements by the first few, since Hive asks again and again as a state grows. */
    static long sizeOfAll(Iterable<?> items, int count, ToLongFunction<Object> sizeOfOne) {
        long total = 0;
        int seen = 0;
        for (Iterator<?> rest = items.iterator(); seen < SAMPLE && rest.hasNext(); seen++) {
            Object item = rest.next();
            total += item == null ? 0 : sizeOfOne.applyAsLong(item);
        }
        return seen == 0 ? 0 : total * count / seen;
    }

    @Override
    public final String toString() {
        return "array<" + element + ">";
    }
}
