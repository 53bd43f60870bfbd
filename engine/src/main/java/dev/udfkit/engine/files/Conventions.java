package dev.udfkit.engine.files;

import java.util.EnumSet;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** How one file writes numbers and dates: as its options say, or else as its unambiguous columns show. */
final class Conventions {
    enum Order {
        DMY,
        MDY
    }

    final Source source;
    final @Nullable NumberText givenMark;
    final @Nullable Order givenOrder;
    final Set<NumberText> marksShown = EnumSet.noneOf(NumberText.class);
    final Set<Order> ordersShown = EnumSet.noneOf(Order.class);

    /** The field delimiter, which hints at the decimal mark; null in JSON, where text is never a number. */
    final @Nullable String delimiter;

    private final Function<String, @Nullable DateText> givenFormat;

    Conventions(Source source, @Nullable String delimiter) {
        this.source = source;
        this.delimiter = delimiter;
        String mark = source.choice("decimal", "point", "comma");
        givenMark = mark == null ? null : mark.equals("point") ? NumberText.POINT : NumberText.COMMA;
        String order = source.choice("date-order", "dmy", "mdy");
        givenOrder = order == null ? null : order.equals("dmy") ? Order.DMY : Order.MDY;
        String pattern = source.option("date-format");
        try {
            givenFormat = pattern == null ? text -> null : DateText.reader(pattern);
        } catch (IllegalArgumentException e) {
            throw source.error("The table option date-format is not a pattern such as dd/MM/yy: " + e.getMessage());
        }
    }

    @Nullable
    DateText date(String text) {
        DateText date = givenFormat.apply(text);
        return date != null ? date : DateText.read(text);
    }

    static <T> @Nullable T only(Set<T> shown) {
        return shown.size() == 1 ? shown.iterator().next() : null;
    }
}
