package dev.udfkit.engine.internals;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.metastore.HMSHandler;
import org.apache.hadoop.hive.metastore.conf.MetastoreConf;

/** The first metastore handler in a JVM creates roles and administrators, which the engine does not have. */
public final class Metastores {
    private Metastores() {}

    public static void skipFirstUseSetUp(Configuration conf) {
        Reach.set(
                Reach.field(HMSHandler.class, "currentUrl"),
                null,
                MetastoreConf.getVar(conf, MetastoreConf.ConfVars.CONNECT_URL_KEY, ""));
    }
}
