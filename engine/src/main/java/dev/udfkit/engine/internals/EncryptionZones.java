package dev.udfkit.engine.internals;

import java.net.URI;
import org.apache.hadoop.conf.Configuration;

/** Before it truncates a table under an hdfs path, the metastore asks a real name node whether the path is encrypted. */
public final class EncryptionZones {
    private EncryptionZones() {}

    static void install() {
        Redirects.method("org.apache.hadoop.hive.metastore.utils.HdfsUtils", "isPathEncrypted", EncryptionZones.class);
    }

    public static boolean isPathEncrypted(Configuration conf, URI fileSystem, org.apache.hadoop.fs.Path path) {
        return false;
    }
}
