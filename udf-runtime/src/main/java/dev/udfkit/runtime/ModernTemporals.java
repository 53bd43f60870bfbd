package dev.udfkit.runtime;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import org.apache.hadoop.hive.common.type.Date;
import org.apache.hadoop.hive.common.type.Timestamp;
import org.apache.hadoop.hive.common.type.TimestampTZ;
import org.apache.hadoop.hive.serde2.io.DateWritableV2;
import org.apache.hadoop.hive.serde2.io.TimestampLocalTZWritable;
import org.apache.hadoop.hive.serde2.io.TimestampWritableV2;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TimestampLocalTZTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;

/** Hive 3.1 and later, whose dates and timestamps have no zone and use the Gregorian calendar throughout. */
@ForHive(min = "3.1")
final class ModernTemporals extends Temporals {
    private static final Temporals INSTANCE = new ModernTemporals();

    static Temporals instance() {
        return INSTANCE;
    }

    @Override
    LocalDate readDate(PrimitiveObjectInspector inspector, Object value) {
        return LocalDate.ofEpochDay(
                inspector.preferWritable()
                        ? ((DateWritableV2) inspector.getPrimitiveWritableObject(value)).getDays()
                        : ((Date) inspector.getPrimitiveJavaObject(value)).toEpochDay());
    }

    @Override
    LocalDateTime readTimestamp(PrimitiveObjectInspector inspector, Object value) {
        Timestamp timestamp = (Timestamp) inspector.getPrimitiveJavaObject(value);
        return LocalDateTime.ofEpochSecond(timestamp.toEpochSecond(), timestamp.getNanos(), ZoneOffset.UTC);
    }

    @Override
    Instant readInstant(PrimitiveObjectInspector inspector, Object value) {
        return ((TimestampTZ) inspector.getPrimitiveJavaObject(value))
                .getZonedDateTime()
                .toInstant();
    }

    @Override
    Writer<LocalDate> dateWriter() {
        DateWritableV2 result = new DateWritableV2();
        return date -> {
            result.set(epochDay(date));
            return result;
        };
    }

    @Override
    Writer<LocalDateTime> timestampWriter() {
        TimestampWritableV2 result = new TimestampWritableV2();
        return timestamp -> {
            result.set(Timestamp.ofEpochSecond(epochSecond(timestamp), timestamp.get(ChronoField.NANO_OF_SECOND)));
            return result;
        };
    }

    @Override
    Writer<Instant> instantWriter(PrimitiveTypeInfo type) {
        ZoneId zone = ((TimestampLocalTZTypeInfo) type).getTimeZone();
        return instant -> new TimestampLocalTZWritable(new TimestampTZ(instant.atZone(zone)));
    }

    @Override
    PrimitiveTypeInfo instantType() {
        return TypeInfoFactory.timestampLocalTZTypeInfo;
    }
}
