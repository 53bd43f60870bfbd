package dev.udfkit.engine.internals;

import java.lang.reflect.Field;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.hive.ql.exec.FunctionInfo;
import org.apache.hadoop.hive.ql.exec.Registry;
import org.apache.hadoop.hive.ql.session.SessionState;

/** The functions of the current session, which Hive's registry lists only by name and never just forgets. */
public final class Registries {
    private static final Field FUNCTIONS = Reach.field(Registry.class, "mFunctions");

    private Registries() {}

    private static Map<String, FunctionInfo> ofSession() {
        return Reach.get(FUNCTIONS, SessionState.getRegistry());
    }

    /** The temporary functions, and the permanent ones that the session has loaded. */
    public static Map<String, FunctionInfo> sessionFunctions() {
        return new TreeMap<>(ofSession());
    }

    /** Drops a function from this session alone. Hive's own way drops a permanent one from every session. */
    public static void forget(String name) {
        ofSession().remove(name);
    }
}
