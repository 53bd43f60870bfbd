package dev.udfkit.engine.files;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import org.apache.hadoop.hive.common.type.CalendarUtils;
import org.jspecify.annotations.Nullable;

/**
 * How the writer of a file counted time. Parquet and Avro prescribe UTC and the Gregorian calendar; Hive departs from
 * both, and says so in the file.
 *
 * @param julian whether days before October 1582 follow the Julian calendar
 */
record WriterClock(ZoneId zone, boolean julian) {
    /** The key under which Hive names its zone. */
    static final String ZONE_KEY = "writer.time.zone";

    static WriterClock of(@Nullable String zone, boolean julian) {
        return new WriterClock(zone == null ? ZoneOffset.UTC : ZoneId.of(zone), julian);
    }

    LocalDate date(long epochDay) {
        boolean convert = julian && epochDay < CalendarUtils.SWITCHOVER_DAYS;
        return LocalDate.ofEpochDay(convert ? CalendarUtils.convertDateToProleptic((int) epochDay) : epochDay);
    }

    LocalDateTime timestamp(Instant instant) {
        LocalDateTime local = LocalDateTime.ofInstant(instant, zone);
        return date(local.toLocalDate().toEpochDay()).atTime(local.toLocalTime());
    }
}
