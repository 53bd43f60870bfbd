package dev.udfkit.harness.value;

import dev.udfkit.runtime.Struct;
import java.math.BigDecimal;
import java.time.Period;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Equality of {@linkplain Values#plain(Object) plain values}, at every depth.
 *
 * <p>Numbers compare by value whatever their class, and NaN equals NaN. A struct matches a list by position, and a
 * map or another struct by field name. A set matches a list in any order.
 *
 * @param absolute how far apart two numbers may be
 * @param relative how far apart two floating-point numbers may be, as a share of the larger
 * @param anyOrder whether the order of lists is ignored
 */
public record Comparison(double absolute, double relative, boolean anyOrder) {
    public static final Comparison EXACT = new Comparison(0, 0, false);

    /** A float has about nine digits fewer than a double, which leaves room for this much more rounding. */
    private static final double FLOAT_SLACK = 1e4;

    public Comparison within(double tolerance) {
        if (!(tolerance >= 0)) {
            throw new IllegalArgumentException("a tolerance must be zero or more, not " + tolerance);
        }
        return new Comparison(tolerance, relative, anyOrder);
    }

    /** Allows for the rounding of floating-point sums that were added up in another order. */
    public Comparison allowingRounding() {
        return new Comparison(absolute, 1e-9, anyOrder);
    }

    public Comparison inAnyOrder() {
        return new Comparison(absolute, relative, true);
    }

    public boolean same(@Nullable Object a, @Nullable Object b) {
        if (a == null || b == null) {
            return a == null && b == null;
        }
        if (a instanceof Number x && b instanceof Number y) {
            return sameNumber(x, y);
        }
        if (a instanceof Struct struct) {
            return sameStruct(struct, b);
        }
        if (b instanceof Struct struct) {
            return sameStruct(struct, a);
        }
        if (a instanceof List<?> x && b instanceof List<?> y && inOrder(x, y)) {
            return true;
        }
        if (a instanceof Collection<?> x && b instanceof Collection<?> y) {
            return (anyOrder || x instanceof Set || y instanceof Set) && pairUp(x, y, this::same);
        }
        if (a instanceof Map<?, ?> x && b instanceof Map<?, ?> y) {
            return x.equals(y)
                    || pairUp(
                            List.<Map.Entry<?, ?>>copyOf(x.entrySet()),
                            List.<Map.Entry<?, ?>>copyOf(y.entrySet()),
                            (p, q) -> same(p.getKey(), q.getKey()) && same(p.getValue(), q.getValue()));
        }
        if (a instanceof Period x && b instanceof Period y) {
            return x.normalized().equals(y.normalized());
        }
        return Objects.deepEquals(a, b);
    }

    private boolean sameNumber(Number a, Number b) {
        if (a.equals(b)) {
            return true;
        }
        boolean single = a instanceof Float || b instanceof Float;
        if (!single && !(a instanceof Double) && !(b instanceof Double)) {
            BigDecimal gap = new BigDecimal(a.toString()).subtract(new BigDecimal(b.toString()));
            return gap.signum() == 0 || (absolute > 0 && gap.abs().doubleValue() <= absolute);
        }
        double x = single ? a.floatValue() : a.doubleValue();
        double y = single ? b.floatValue() : b.doubleValue();
        if (!Double.isFinite(x) || !Double.isFinite(y)) {
            return Double.compare(x, y) == 0;
        }
        // Sums that cancel leave an error in proportion to their terms, not to the result; hence the floor of one.
        double size = Math.max(1, Math.max(Math.abs(x), Math.abs(y)));
        return Math.abs(x - y) <= Math.max(absolute, size * relative * (single ? FLOAT_SLACK : 1));
    }

    private boolean sameStruct(Struct struct, Object other) {
        if (other instanceof List<?> fields) {
            return inOrder(struct.values(), fields);
        }
        Map<String, @Nullable Object> fields = byName(other);
        Map<String, @Nullable Object> own = byName(struct);
        return own.keySet().equals(fields.keySet())
                && own.keySet().stream().allMatch(name -> same(own.get(name), fields.get(name)));
    }

    private static Map<String, @Nullable Object> byName(Object value) {
        Map<String, @Nullable Object> fields = new HashMap<>();
        BiConsumer<@Nullable Object, @Nullable Object> add = (name, field) -> {
            String key = String.valueOf(name).replace("_", "").toLowerCase(Locale.ROOT);
            fields.put(fields.containsKey(key) ? key + fields.size() : key, field);
        };
        if (value instanceof Struct struct) {
            for (int i = 0; i < struct.names().size(); i++) {
                add.accept(struct.names().get(i), struct.values().get(i));
            }
        } else if (value instanceof Map<?, ?> map) {
            map.forEach(add);
        }
        return fields;
    }

    private boolean inOrder(List<?> a, List<?> b) {
        if (a.size() != b.size()) {
            return false;
        }
        Iterator<?> others = b.iterator();
        for (Object element : a) {
            if (!same(element, others.next())) {
                return false;
            }
        }
        return true;
    }

    private static <T> boolean pairUp(Collection<? extends T> a, Collection<? extends T> b, BiPredicate<T, T> same) {
        if (a.size() != b.size()) {
            return false;
        }
        List<T> unmatched = new ArrayList<>(b);
        for (T element : a) {
            int i = 0;
            while (i < unmatched.size() && !same.test(element, unmatched.get(i))) {
                i++;
            }
            if (i == unmatched.size()) {
                return false;
            }
            unmatched.remove(i);
        }
        return true;
    }
}
