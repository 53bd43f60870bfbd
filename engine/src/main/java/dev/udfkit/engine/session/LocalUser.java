package dev.udfkit.engine.session;

import java.util.List;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.hive.ql.security.HiveAuthenticationProvider;
import org.apache.hadoop.hive.ql.session.ISessionAuthState;

/** The user of the JVM, in no groups: Hadoop would start a process to find them. */
public final class LocalUser extends Configured implements HiveAuthenticationProvider {
    @Override
    public String getUserName() {
        return System.getProperty("user.name");
    }

    @Override
    public List<String> getGroupNames() {
        return List.of();
    }

    @Override
    public void setSessionState(ISessionAuthState state) {}

    @Override
    public void destroy() {}
}
