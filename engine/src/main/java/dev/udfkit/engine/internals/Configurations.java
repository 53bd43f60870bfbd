package dev.udfkit.engine.internals;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.conf.HiveConf.ConfVars;
import org.apache.hadoop.hive.conf.HiveConfUtil;
import org.apache.hadoop.mapred.JobConf;
import org.jspecify.annotations.Nullable;

/**
 * Builds a HiveConf without its constructor, which writes Hive's defaults out as XML, parses them again, and reads any
 * hive-site.xml on the class path or under HIVE_HOME.
 */
public final class Configurations {
    private static final Field PROPERTIES = Reach.field(Configuration.class, "properties");
    private static final Constructor<?> BARE = Reach.partialConstructor(
            HiveConf.class, Reach.attempt(() -> Configuration.class.getConstructor(boolean.class)));
    private static final Map<String, String> DEFAULTS = hiveDefaults();

    private Configurations() {}

    /**
     * Makes a configuration with Hive's defaults.
     *
     * @param forced gives the value of a setting that nothing may change (empty to leave it unset), or null for any other */
    public static HiveConf create(UnaryOperator<@Nullable String> forced) {
        HiveConf conf = (HiveConf) Reach.attempt(() -> BARE.newInstance(false));
        Reach.set(PROPERTIES, conf, new LayeredProperties(DEFAULTS, forced));
        Reach.set(Reach.field(HiveConf.class, "origProp"), conf, new LayeredProperties(DEFAULTS, forced));
        Reach.set(Reach.field(HiveConf.class, "restrictList"), conf, new ArrayList<>());
        Reach.set(Reach.field(HiveConf.class, "hiddenSet"), conf, HiveConfUtil.getHiddenSet(conf));
        Reach.set(Reach.field(HiveConf.class, "lockedSet"), conf, new HashSet<>());
        return conf;
    }

    /** Makes an object reachable from this configuration and from every copy of it. */
    public static <T> void attach(Configuration conf, Class<T> type, T value) {
        Reach.<LayeredProperties>get(PROPERTIES, conf).attachments.put(type, value);
    }

    public static <T> Optional<T> find(Configuration conf, Class<T> type) {
        return Reach.<Object>get(PROPERTIES, conf) instanceof LayeredProperties properties
                ? Optional.ofNullable(type.cast(properties.attachments.get(type)))
                : Optional.empty();
    }

    public static <T> T get(Configuration conf, Class<T> type) {
        return find(conf, type).orElseThrow(() -> new IllegalStateException("This is not a session's configuration."));
    }

    private static Map<String, String> hiveDefaults() {
        // Loading JobConf registers the old names of MapReduce's settings, which Hive's defaults and users' scripts
        // use.
        Reach.attempt(() -> Class.forName(JobConf.class.getName()));
        Map<String, String> defaults = new HashMap<>();
        for (ConfVars setting : ConfVars.values()) {
            String value = setting.getDefaultValue();
            if (value != null && !value.isEmpty()) {
                defaults.put(setting.varname, value);
            }
        }
        return defaults;
    }
}
