package dev.udfkit.engine.files;

import static dev.udfkit.engine.files.Source.quote;

import dev.udfkit.engine.SqlException;
import dev.udfkit.engine.files.Conventions.Order;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.Objects;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.jspecify.annotations.Nullable;

/** A column read as dates or timestamps, in both orders of day and month until it is known which one it follows. */
final class DateColumn implements Reading {
    private final String name;
    private final Conventions file;
    private @Nullable Cell notDayFirst;
    private @Nullable Cell notMonthFirst;
    private @Nullable Cell either;
    private @Nullable Cell shortYear;
    private @Nullable Cell unzoned;
    private boolean anyReal;
    private boolean hasTime;
    private boolean outsideUtc;
    private Order order = Order.DMY;

    DateColumn(String name, Conventions file) {
        this.name = name;
        this.file = file;
    }

    @Override
    public boolean add(String text, long line) {
        DateText date = file.date(text);
        if (date == null) {
            return false;
        }
        shortYear = date.shortYear() ? Cell.first(shortYear, text, line) : shortYear;
        notDayFirst = date.dayFirst() == null ? Cell.first(notDayFirst, text, line) : notDayFirst;
        notMonthFirst = date.monthFirst() == null ? Cell.first(notMonthFirst, text, line) : notMonthFirst;
        either = Objects.equals(date.dayFirst(), date.monthFirst()) ? either : Cell.first(either, text, line);
        unzoned = date.offset() == null ? Cell.first(unzoned, text, line) : unzoned;
        anyReal |= date.dayFirst() != null || date.monthFirst() != null;
        hasTime |= date.time() != null;
        outsideUtc |= date.offset() != null && !date.offset().equals(ZoneOffset.UTC);
        return true;
    }

    @Override
    public void showConvention() {
        if ((notDayFirst == null) != (notMonthFirst == null)) {
            file.ordersShown.add(notDayFirst == null ? Order.DMY : Order.MDY);
        }
    }

    @Override
    public TypeInfo settle(boolean typeGiven) {
        String asText = "schema=" + name + " string";
        if (shortYear != null) {
            String why = "whose year has no century. For text, give " + asText + ".";
            String text = shortYear.text();
            String mark = text.contains("-") ? "-" : text.contains(".") ? "." : text.contains("/") ? "/" : " ";
            throw text.matches("\\d+\\W\\p{L}.*")
                    ? error(shortYear, why, "date-format=d/MMM/yy".replace("/", mark))
                    : error(shortYear, why, "date-format=d/M/yy".replace("/", mark), "M/d/yy".replace("/", mark));
        }
        if (!anyReal) {
            return TypeInfoFactory.stringTypeInfo;
        }
        order = file.givenOrder != null ? file.givenOrder : chooseOrder();
        Cell misfit = order == Order.DMY ? notDayFirst : notMonthFirst;
        if (misfit != null) {
            throw error(misfit, "which is not a real date in the column's order of day and month.", asText);
        }
        if (outsideUtc && unzoned != null) {
            throw error(unzoned, "with no time zone, among times that have one.", asText);
        }
        return outsideUtc
                ? TypeInfoFactory.timestampLocalTZTypeInfo
                : hasTime ? TypeInfoFactory.timestampTypeInfo : TypeInfoFactory.dateTypeInfo;
    }

    private Order chooseOrder() {
        if (notDayFirst != null) {
            return notMonthFirst == null || notMonthFirst.line() > notDayFirst.line() ? Order.MDY : Order.DMY;
        } else if (notMonthFirst != null || either == null) {
            return Order.DMY;
        }
        Order shown = Conventions.only(file.ordersShown);
        if (shown == null) {
            throw error(either, "which is ambiguous: the day or the month may come first.", "date-order=dmy", "mdy");
        }
        return shown;
    }

    @Override
    public @Nullable Object value(String text, PrimitiveTypeInfo type) {
        DateText parts = file.date(text);
        LocalDate date = parts == null ? null : order == Order.DMY ? parts.dayFirst() : parts.monthFirst();
        if (parts == null || date == null) {
            return null;
        }
        LocalDateTime time = date.atTime(Objects.requireNonNullElse(parts.time(), LocalTime.MIDNIGHT));
        ZoneOffset offset = Objects.requireNonNullElse(parts.offset(), ZoneOffset.UTC);
        return switch (type.getPrimitiveCategory()) {
            case DATE -> time.equals(date.atStartOfDay()) ? date : null;
            case TIMESTAMP -> time.minusSeconds(offset.getTotalSeconds());
            default -> time.toInstant(offset);
        };
    }

    private SqlException error(Cell cell, String trouble, String option, String... otherValues) {
        return file.source.error(
                cell.line(),
                "Column " + name + " has " + quote(cell.text()) + ", " + trouble
                        + file.source.settle(option, otherValues));
    }
}
