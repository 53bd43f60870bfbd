package dev.udfkit.verifier.engine;

import java.util.List;

/** Tells whose a class is from its internal name. */
public final class Namespaces {
    private static final List<String> API = List.of(
            "org/apache/hadoop/", "org/apache/hive/", "org/apache/tez/", "org/apache/spark/", "org/apache/flink/");
    private static final List<String> RELOCATED_BY_ENGINE = List.of(
            "org/apache/hive/com/",
            "org/apache/hive/org/",
            "org/apache/hadoop/thirdparty/",
            "org/apache/hadoop/shaded/",
            "org/apache/flink/shaded/",
            "org/sparkproject/",
            "shaded/parquet/");
    private static final List<String> JDK = List.of("java/", "jdk/", "sun/");

    private Namespaces() {}

    /** The engine's own classes, as against the libraries that it happens to ship. */
    public static boolean isEngineApi(String name) {
        return startsWithAny(name, API) && !isRelocatedByEngine(name);
    }

    /** Every engine logs through SLF4J, so a function may rely on it. */
    public static boolean isAlwaysSupplied(String name) {
        return isEngineApi(name) || name.startsWith("org/slf4j/");
    }

    public static boolean isRelocatedByEngine(String name) {
        return startsWithAny(name, RELOCATED_BY_ENGINE);
    }

    /** Hive moves Kryo to a package of its own, and Spark does not. */
    public static boolean isKryo(String name) {
        return name.startsWith("com/esotericsoftware/") || name.startsWith("org/apache/hive/com/esotericsoftware/");
    }

    public static boolean isJdk(String name) {
        return startsWithAny(name, JDK);
    }

    /** The name that a Hive or Hadoop class would have had before shading moved it; any other name is unchanged. */
    public static String beforeRelocation(String name) {
        if (startsWithAny(name, API)) {
            return name;
        }
        String path = "/" + name;
        int hadoop = path.lastIndexOf("/hadoop/");
        if (hadoop >= 0) {
            return "org/apache" + path.substring(hadoop);
        }
        int hive = Math.max(path.lastIndexOf("/ql/"), path.lastIndexOf("/serde2/"));
        return hive >= 0 ? "org/apache/hadoop/hive" + path.substring(hive) : name;
    }

    private static boolean startsWithAny(String name, List<String> prefixes) {
        for (String prefix : prefixes) {
            if (name.startsWith(prefix)) {
                return true;
            }
        }
        return false;
    }
}
