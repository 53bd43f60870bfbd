package dev.udfkit.runtime;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import org.apache.hadoop.hive.serde2.io.TimestampWritable;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.jspecify.annotations.Nullable;

/**
 * Hive 2.3, and so Spark. Their {@code java.sql} values use the JVM's zone and the Julian calendar for old dates, so
 * values cross by their fields, never by their distance from the epoch.
 */
@ForHive(max = "2.3")
@SuppressWarnings("deprecation") // Later versions deprecate the writables that this one uses.
final class LegacyTemporals extends Temporals {
    private static final Temporals INSTANCE = new LegacyTemporals();

    static Temporals instance() {
        return INSTANCE;
    }

    @Override
    LocalDate readDate(PrimitiveObjectInspector inspector, Object value) {
        return ((java.sql.Date) inspector.getPrimitiveJavaObject(value)).toLocalDate();
    }

    @Override
    LocalDateTime readTimestamp(PrimitiveObjectInspector inspector, Object value) {
        return ((java.sql.Timestamp) inspector.getPrimitiveJavaObject(value)).toLocalDateTime();
    }

    @Override
    Instant readInstant(PrimitiveObjectInspector inspector, Object value) {
        throw noInstants();
    }

    @Override
    Writer<LocalDate> dateWriter() {
        org.apache.hadoop.hive.serde2.io.DateWritable result = new org.apache.hadoop.hive.serde2.io.DateWritable();
        return date -> {
            result.set(java.sql.Date.valueOf(LocalDate.ofEpochDay(epochDay(date))));
            return result;
        };
    }

    @Override
    Writer<LocalDateTime> timestampWriter() {
        TimestampWritable result = new TimestampWritable();
        return timestamp -> {
            result.set(java.sql.Timestamp.valueOf(timestamp));
            return result;
        };
    }

    @Override
    Writer<Instant> instantWriter(PrimitiveTypeInfo type) {
        throw noInstants();
    }

    @Override
    @Nullable
    PrimitiveTypeInfo instantType() {
        return null;
    }

    private static BadValueException noInstants() {
        return new BadValueException("this engine has no timestamp with local time zone");
    }
}
