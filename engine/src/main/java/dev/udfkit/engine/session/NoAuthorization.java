package dev.udfkit.engine.session;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.security.authorization.DefaultHiveAuthorizationProvider;

/** Hive sets up a provider even with authorization off, and its own each open another metastore client. */
public final class NoAuthorization extends DefaultHiveAuthorizationProvider {
    @Override
    public void init(Configuration conf) {}
}
