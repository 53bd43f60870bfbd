package dev.udfkit.compatibility.functions;

import dev.udfkit.annotation.Decimal;
import dev.udfkit.annotation.ScalarFunction;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Collections, structs and type variables. */
public final class Nested {
    private Nested() {}

    /** A struct, as Java 8 writes one. */
    public static final class Order {
        public final String customerName;
        public final LocalDate placed;
        public final List<LocalDateTime> scans;

        @Decimal(precision = 10, scale = 2)
        public final BigDecimal total;

        public Order(String customerName, LocalDate placed, List<LocalDateTime> scans, BigDecimal total) {
            this.customerName = customerName;
            this.placed = placed;
            this.scans = scans;
            this.total = total;
        }

        @Override
        public String toString() {
            return customerName + " " + placed + " " + scans + " " + total;
        }
    }

    @ScalarFunction("orders_of")
    public static Map<String, List<Order>> ordersOf(String name, LocalDate day) {
        Order order = new Order(name, day, Arrays.asList(day.atTime(12, 30), null), new BigDecimal("9.995"));
        return Collections.singletonMap(name, Arrays.asList(order, null));
    }

    @ScalarFunction("seen_order")
    public static String seenOrder(Order order) {
        return order.toString();
    }

    @ScalarFunction("seen_orders")
    public static String seenOrders(Map<String, List<Order>> orders) {
        return orders.toString();
    }

    @ScalarFunction("doubled")
    public static long[] doubled(long[] numbers) {
        return Arrays.stream(numbers).map(number -> number * 2).toArray();
    }

    @ScalarFunction("sorted_set")
    public static Set<String> sortedSet(Set<String> words) {
        return new TreeSet<>(words);
    }

    @ScalarFunction("inverted")
    public static <K, V> Map<V, K> inverted(Map<K, V> map) {
        Map<V, K> inverted = new LinkedHashMap<>();
        map.forEach((key, value) -> inverted.put(value, key));
        return inverted;
    }

    @ScalarFunction("last_of")
    public static <T> @Nullable T lastOf(List<T> values) {
        return values.isEmpty() ? null : values.get(values.size() - 1);
    }

    /** Only reads its arguments, so it gets a reused array and a view of the host's map. */
    @ScalarFunction("looked_up")
    public static <K, V> String lookedUp(long[] numbers, Map<K, V> map, K key) {
        return numbers[numbers.length - 1] + " " + map.get(key);
    }

    @ScalarFunction("place_of")
    public static <T> int placeOf(List<T> values, T wanted) {
        return values.indexOf(wanted);
    }
}
