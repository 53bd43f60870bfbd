package dev.udfkit.runtime;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.jspecify.annotations.Nullable;

/**
 * Dates and timestamps, whose classes Hive replaced in 3.1. Inspectors kept their method names but changed the return
 * types, so both implementations call only the methods of {@link PrimitiveObjectInspector}, which return Object.
 */
abstract class Temporals {
    /** Whether the host is Hive 2.3, or embeds it. */
    static final boolean LEGACY_HOST = TypeInfoFactory.dateTypeInfo.getPrimitiveJavaClass() == java.sql.Date.class;

    static Temporals ofHost() {
        return LEGACY_HOST ? LegacyTemporals.instance() : ModernTemporals.instance();
    }

    abstract LocalDate readDate(PrimitiveObjectInspector inspector, Object value);

    abstract LocalDateTime readTimestamp(PrimitiveObjectInspector inspector, Object value);

    abstract Instant readInstant(PrimitiveObjectInspector inspector, Object value);

    abstract Writer<LocalDate> dateWriter();

    abstract Writer<LocalDateTime> timestampWriter();

    abstract Writer<Instant> instantWriter(PrimitiveTypeInfo type);

    /** The type of an instant, or null on a host that has none. */
    abstract @Nullable PrimitiveTypeInfo instantType();

    static int epochDay(LocalDate date) {
        long day = date.toEpochDay();
        if (day != (int) day) {
            throw new BadValueException("a date is too far from the present for Hive to hold");
        }
        return (int) day;
    }

    static long epochSecond(LocalDateTime timestamp) {
        return epochDay(timestamp.toLocalDate()) * 86_400L
                + timestamp.toLocalTime().toSecondOfDay();
    }
}
