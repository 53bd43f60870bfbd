package dev.udfkit.runtime;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A set, a map or a queue in a partial state, which comes back sorted if it was. A comparator is code and cannot
 * travel, so the restored collection knows the order of what it holds, and refuses to guess the place of anything else.
 */
final class SortedType extends MappedType {
    private enum Order {
        NATURAL,
        REVERSE,
        CUSTOM
    }

    private final SqlType contents;
    private final Function<@Nullable Comparator<Object>, Object> factory;

    /** @param contents a collection or a map that keeps its order, and is the value if that was not sorted */
    SortedType(SqlType contents, Function<@Nullable Comparator<Object>, Object> factory) {
        super(
                SqlTypes.struct()
                        .field("order", SqlTypes.enumeration(Order.class))
                        .field("contents", contents)
                        .fromParts(fields -> restore((Order) fields[0], requireNonNull(fields[1]), factory))
                        .parts(SortedType::save),
                (value, subject) -> value,
                value -> value);
        this.contents = contents;
        this.factory = factory;
    }

    @Override
    SqlType resolve(Match match) {
        return new SortedType(contents.resolve(match), factory);
    }

    @Override
    long sizeOf(Object value) {
        return contents.sizeOf(value);
    }

    private static @Nullable Object[] save(Object sorted) {
        if (!(sorted instanceof SortedSet || sorted instanceof SortedMap || sorted instanceof PriorityQueue)) {
            return new Object[] {null, sorted};
        }
        Comparator<@Nullable Object> comparator = comparatorOf(sorted);
        if (comparator == null || comparator.equals(Collections.reverseOrder())) {
            return new Object[] {comparator == null ? Order.NATURAL : Order.REVERSE, sorted};
        }
        if (sorted instanceof PriorityQueue) {
            List<@Nullable Object> inOrder = new ArrayList<>((PriorityQueue<?>) sorted);
            inOrder.sort(comparator);
            return new Object[] {Order.CUSTOM, inOrder};
        }
        return new Object[] {Order.CUSTOM, sorted};
    }

    @SuppressWarnings("unchecked")
    private static @Nullable Comparator<@Nullable Object> comparatorOf(Object sorted) {
        if (sorted instanceof SortedMap) {
            return ((SortedMap<@Nullable Object, ?>) sorted).comparator();
        }
        return sorted instanceof SortedSet
                ? ((SortedSet<@Nullable Object>) sorted).comparator()
                : ((PriorityQueue<@Nullable Object>) sorted).comparator();
    }

    private static Object restore(
            @Nullable Order order, Object contents, Function<@Nullable Comparator<Object>, Object> factory) {
        if (order == null) {
            return contents;
        }
        if (contents instanceof Map) {
            Map<?, ?> entries = (Map<?, ?>) contents;
            Map<?, ?> map = (Map<?, ?>) factory.apply(comparator(order, entries.keySet()));
            Refill.open(map).putAll(entries);
            return map;
        }
        Collection<?> items = (Collection<?>) contents;
        Collection<?> collection = (Collection<?>) factory.apply(comparator(order, items));
        Refill.open(collection).addAll(items);
        return collection;
    }

    private static @Nullable Comparator<Object> comparator(Order order, Collection<?> items) {
        if (order != Order.CUSTOM) {
            return order == Order.NATURAL ? null : Collections.reverseOrder();
        }
        IdentityHashMap<Object, Integer> ranks = new IdentityHashMap<>(items.size());
        items.forEach(item -> ranks.putIfAbsent(item, ranks.size()));
        return Comparator.comparingInt(item -> {
            Integer rank = ranks.get(item);
            if (rank == null) {
                throw new BadValueException("a comparator cannot travel with a partial state. In the @Combine method,"
                        + " copy the elements of the other's sorted collection into one that you build");
            }
            return rank;
        });
    }
}
