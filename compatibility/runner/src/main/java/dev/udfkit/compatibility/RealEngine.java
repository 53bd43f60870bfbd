package dev.udfkit.compatibility;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The engines that can be started. Their versions are in {@code compatibility/engines/pom.xml}. */
public enum RealEngine {
    HIVE_2_3("hive-2.3", "HiveHost", Jdk.JAVA_8, "on-mapreduce,hive-2.3"),
    HIVE_3_1("hive-3.1", "HiveHost", Jdk.JAVA_8, "on-mapreduce,hive-3.1"),
    HIVE_4_0("hive-4.0", "HiveHost", Jdk.JAVA_8, "on-tez,hive-4.0"),
    /** The oracle: the version that udfkit's own engine is built on. */
    HIVE_4_1("hive-4.1", "HiveHost", Jdk.JAVA_17, "on-tez,hive-4.1"),
    HIVE_4_2("hive-4.2", "HiveHost", Jdk.JAVA_21, "on-tez,hive-4.2"),
    SPARK_3_5("spark-3.5", "SparkHost", Jdk.JAVA_8, "spark-3.5"),
    SPARK_4_0("spark-4.0", "SparkHost", Jdk.JAVA_17, "spark-4.0"),
    FLINK_1_20("flink-1.20", "FlinkHost", Jdk.JAVA_8, "flink-1.20"),
    /** A peer for the benchmarks. */
    HIVE_RUNNER("hiverunner", "HiveRunnerHost", Jdk.JAVA_8, "hiverunner");

    /** The packages that the launch scripts of Hive and Spark open. */
    private static final List<String> OPENED = List.of(
            "java.io",
            "java.lang",
            "java.lang.invoke",
            "java.lang.reflect",
            "java.net",
            "java.nio",
            "java.util",
            "java.util.concurrent",
            "java.util.concurrent.atomic",
            "java.util.regex",
            "sun.nio.ch",
            "sun.util.calendar");

    private final String id;
    private final String host;
    private final Jdk jdk;
    private final String profiles;

    RealEngine(String id, String host, Jdk jdk, String profiles) {
        this.id = id;
        this.host = host;
        this.jdk = jdk;
        this.profiles = profiles;
    }

    public static RealEngine named(String id) {
        return Arrays.stream(values())
                .filter(engine -> engine.id.equals(id))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("choose one of " + Arrays.toString(values())));
    }

    /** How to start this engine. The first call downloads its jars, and a JDK if none fits. */
    public Launch launch() throws IOException, InterruptedException {
        List<Path> classPath = new ArrayList<>(List.of(Checkout.resolve("compatibility/hosts/target/classes")));
        for (Path jar : jars()) {
            classPath.add(profiles.startsWith("on-") ? unshipped(jar) : jar);
        }
        Stream<String> opens = jdk == Jdk.JAVA_8
                ? Stream.empty()
                : OPENED.stream().map(name -> "--add-opens=java.base/" + name + "=ALL-UNNAMED");
        return new Launch(id, jdk.java(), opens.toList(), classPath, "dev.udfkit.compatibility.host." + host);
    }

    /** Every jar that Maven resolves for this engine. */
    public List<Path> jars() throws IOException, InterruptedException {
        Path pom = Checkout.resolve("compatibility/engines/pom.xml");
        Path list = cached(id + ".classpath");
        if (!Files.exists(list) || Files.getLastModifiedTime(list).compareTo(Files.getLastModifiedTime(pom)) < 0) {
            System.err.println("Resolving " + id);
            Files.deleteIfExists(list);
            Checkout.run(new ProcessBuilder(
                    "mvn",
                    "-B",
                    "-q",
                    "-f",
                    pom.toString(),
                    "-P" + profiles,
                    "org.apache.maven.plugins:maven-dependency-plugin:3.11.0:build-classpath",
                    "-Dmdep.outputFile=" + list));
        }
        return Checkout.readClassPath(list);
    }

    /** Tez copies the 90 MB hive-exec for every task, unless the name of its file does not end in ".jar". */
    private static Path unshipped(Path jar) throws IOException {
        String name = jar.getFileName().toString();
        if (!name.startsWith("hive-exec-4")) {
            return jar;
        }
        Path copy = cached(name + ".zip");
        if (!Files.exists(copy)) {
            Path part = Files.createTempFile(copy.getParent(), name, ".part");
            Files.copy(jar, part, StandardCopyOption.REPLACE_EXISTING);
            Files.move(part, copy, StandardCopyOption.ATOMIC_MOVE);
        }
        return copy;
    }

    private static Path cached(String name) {
        return Checkout.resolve("compatibility/engines/target").resolve(name);
    }

    @Override
    public String toString() {
        return id;
    }
}
