package dev.udfkit.engine.internals;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.security.NullGroupsMapping;
import org.apache.hadoop.security.UserGroupInformation;

/** Hadoop's login would parse its XML defaults and any core-site.xml on the class path, which may ask for Kerberos. */
final class LocalLogin {
    private LocalLogin() {}

    static void install() {
        if (!UserGroupInformation.isInitialized()) {
            Configuration conf = new Configuration(false);
            conf.set("hadoop.security.group.mapping", NullGroupsMapping.class.getName());
            UserGroupInformation.setConfiguration(conf);
            UserGroupInformation.setLoginUser(UserGroupInformation.createRemoteUser(System.getProperty("user.name")));
        }
    }
}
