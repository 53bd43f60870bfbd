package dev.udfkit.benchmarks;

import dev.udfkit.compatibility.Checkout;
import dev.udfkit.compatibility.Launch;
import dev.udfkit.compatibility.RealEngine;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** How udfkit and its peers are started. */
public final class Contestants {
    public static final String HIVE = "Hive 4.1.0";
    public static final String HIVE_RUNNER = "HiveRunner 6.1.0";

    private Contestants() {}

    public static Launch udfkit() {
        return new Launch("udfkit", jdkTool("java"), List.of(), classPath(), UdfkitHost.class.getName());
    }

    /** Every peer by its name in the results, with the JVM options that make a short run quickest. */
    public static Map<String, Launch> peers() throws IOException, InterruptedException {
        Map<String, Launch> peers = new LinkedHashMap<>();
        peers.put(HIVE, RealEngine.HIVE_4_1.launch().forShortRuns());
        peers.put("Spark 4.0.1", RealEngine.SPARK_4_0.launch().forShortRuns());
        peers.put(HIVE_RUNNER, RealEngine.HIVE_RUNNER.launch().forShortRuns());
        return peers;
    }

    /** {@code bin/udfkit}, which {@code benchmarks/run} has built, without the check for stale sources that only a checkout has. */
    public static ProcessBuilder command(List<String> arguments) {
        ProcessBuilder command =
                new ProcessBuilder(Checkout.resolve("bin/udfkit").toString());
        command.command().addAll(arguments);
        command.environment().put("UDFKIT_SKIP_BUILD", "1");
        return command;
    }

    /** Lets the command make its start-up archive, as it does once for a user. */
    public static void prepareCommand() throws IOException, InterruptedException {
        Checkout.run(command(List.of("sql", "-e", "SELECT 1")));
    }

    /** A new JVM on this class path, with no other option than those among the arguments. */
    public static ProcessBuilder java(List<String> arguments) {
        ProcessBuilder java = new ProcessBuilder(jdkTool("java").toString(), "-cp", Checkout.join(classPath()));
        java.command().addAll(arguments);
        return java;
    }

    public static Path jdkTool(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name);
    }

    public static List<Path> classPath() {
        return Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(Path::of)
                .toList();
    }
}
