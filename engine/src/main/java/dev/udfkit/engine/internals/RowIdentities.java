package dev.udfkit.engine.internals;

import org.apache.hadoop.conf.Configuration;

/**
 * For each row that it reads, Hive looks up six settings that identify a row of a transactional or an Iceberg table. The
 * engine has neither.
 */
public final class RowIdentities {
    private RowIdentities() {}

    static void install() {
        Redirects.methods(
                "org.apache.hadoop.hive.ql.io.IOContext",
                (name, descriptor) -> name.startsWith("parse"),
                RowIdentities.class);
    }

    public static void parseRecordIdentifier(Object context, Configuration conf) {}

    public static void parsePositionDeleteInfo(Object context, Configuration conf) {}
}
