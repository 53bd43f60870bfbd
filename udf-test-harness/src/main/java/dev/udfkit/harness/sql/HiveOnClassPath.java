package dev.udfkit.harness.sql;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** Maven lets a project's own Hive or Hadoop hide the engine's. This touches neither, so that it can say so first. */
public final class HiveOnClassPath {
    static final String HIVE = "4.1.0";
    static final String HADOOP = "3.4.3";

    private static final String DEPENDENCY = """
              <dependency>
                <groupId>%s</groupId>
                <artifactId>%s</artifactId>
                <version>%s</version>
                <scope>provided</scope>
                <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
              </dependency>
            """;
    private static final @Nullable String PROBLEM = problem(HiveOnClassPath.class.getClassLoader());

    private HiveOnClassPath() {}

    /** Throws one message with the change to the POM, unless the versions are the engine's. */
    public static void check() {
        if (PROBLEM != null) {
            throw new IllegalStateException(PROBLEM);
        }
    }

    static @Nullable String problem(ClassLoader loader) {
        String hive = version(loader, "META-INF/maven/org.apache.hive/hive-exec/pom.properties", HIVE);
        String hadoop = version(loader, "common-version-info.properties", HADOOP);
        if (hive.equals(HIVE) && hadoop.startsWith(HADOOP.substring(0, HADOOP.lastIndexOf('.') + 1))) {
            return null;
        }
        return "udfkit's tests run on hive-exec " + HIVE + " and hadoop-common " + HADOOP + ", but this project puts "
                + (hive.equals(HIVE) ? "hadoop-common " + hadoop : "hive-exec " + hive)
                + " on the test class path in their place.\nIn pom.xml, replace every org.apache.hive and"
                + " org.apache.hadoop dependency with these:\n\n"
                + DEPENDENCY.formatted("org.apache.hive", "hive-exec", HIVE)
                + DEPENDENCY.formatted("org.apache.hadoop", "hadoop-common", HADOOP)
                + DEPENDENCY.formatted("org.apache.hadoop", "hadoop-mapreduce-client-core", HADOOP)
                + "\nThey stay out of your jar. To check that it still runs on an older cluster: udfkit verify JAR"
                + " --engine hive-2.3 (or hive-3.1).";
    }

    private static String version(ClassLoader loader, String resource, String ifUnknown) {
        try (InputStream in = loader.getResourceAsStream(resource)) {
            Properties properties = new Properties();
            if (in != null) {
                properties.load(in);
            }
            return properties.getProperty("version", ifUnknown);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
