package dev.udfkit.runtime;

import java.util.ArrayList;
import java.util.Collection;
import java.util.function.IntFunction;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.jspecify.annotations.Nullable;

/** A SQL array as a Java collection. */
final class CollectionType extends SequenceType {
    private final IntFunction<Collection<@Nullable Object>> factory;

    CollectionType(SqlType element, IntFunction<Collection<@Nullable Object>> factory) {
        super(element);
        this.factory = factory;
    }

    @Override
    SqlType resolve(Match match) {
        return new CollectionType(element.resolve(match), factory);
    }

    @Override
    Iterable<?> elements(Object value) {
        return (Iterable<?>) value;
    }

    @Override
    @Nullable
    Reader<?> listLender(ListObjectInspector list, String subject) {
        if (!element.readsOnDemand(list.getListElementObjectInspector())) {
            return null;
        }
        ListAccess lists = new ListAccess(list);
        Reader<?> elements = element.reader(list.getListElementObjectInspector(), subject);
        return value -> new ListView(lists, value, elements);
    }

    @Override
    Reader<?> listReader(ListObjectInspector list, String subject) {
        ListAccess lists = new ListAccess(list);
        Reader<?> elements = element.reader(list.getListElementObjectInspector(), subject);
        return value -> {
            ArrayList<?> plain = lists.plain(value);
            int length = lists.length(value, plain);
            Collection<@Nullable Object> result = factory.apply(length);
            for (int i = 0; i < length; i++) {
                Object item = elements.readOrNull(lists.element(value, plain, i));
                try {
                    result.add(item);
                } catch (NullPointerException e) {
                    throw item == null ? holdsNull(subject) : e;
                }
            }
            return result;
        };
    }

    @Override
    long sizeOf(Object value) {
        int count = value instanceof Collection ? ((Collection<?>) value).size() : 0;
        long perElement = value instanceof ArrayList ? 12 : 48;
        return 64 + count * perElement + sizeOfAll(elements(value), count, element::sizeOf);
    }
}
