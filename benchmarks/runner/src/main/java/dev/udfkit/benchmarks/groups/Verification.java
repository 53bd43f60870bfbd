package dev.udfkit.benchmarks.groups;

import dev.udfkit.benchmarks.Bench;
import dev.udfkit.benchmarks.Group;
import dev.udfkit.benchmarks.Race;
import dev.udfkit.benchmarks.report.Figure;
import dev.udfkit.benchmarks.report.Measure;
import dev.udfkit.compatibility.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;

/** Times the whole {@code udfkit verify} command on generated jars of 50 and 500 functions, each with an example. */
public final class Verification implements Group {
    private static final String TEXT = """
            public final class F# {
              @ScalarFunction("f#") @Example(call = "f#('hello', 2)", result = "he#")
              public static String clip(String text, int width) {
                return text.substring(0, Math.max(0, Math.min(width, text.length()))) + "#"; } }""";
    private static final String NUMBER = """
            public final class F# {
              @ScalarFunction("f#") @Example(call = "f#(3, 3)", result = "#")
              public static long mix(long a, long b) { return (a ^ b) + #; } }""";
    private static final String LIST = """
            public final class F# {
              @ScalarFunction("f#") @Example(call = "f#(array('a', 'b'), 'a')", result = "#")
              public static int find(java.util.List<String> items, String item) { return items.indexOf(item) + #; } }""";
    private static final String TABLE = """
            public final class F# {
              @TableFunction("f#") @Example(call = "f#('a')", result = {"a", "#"})
              public static java.util.List<String> pair(String text) { return java.util.List.of(text, "#"); } }""";
    private static final String AGGREGATE = """
            @AggregateFunction("f#") @Example(call = "f#(#)", result = "#")
            public final class F# {
              long total;
              @Input public void add(long value) { total += value; }
              @Combine public void merge(F# other) { total += other.total; }
              @Output public long result() { return total; } }""";

    /** About the mix of a real library. */
    private static final List<String> MIX =
            List.of(TEXT, NUMBER, LIST, TEXT, NUMBER, LIST, TEXT, NUMBER, TABLE, AGGREGATE);

    @Override
    public String name() {
        return "verify";
    }

    @Override
    public String title() {
        return "Verifying a jar";
    }

    @Override
    public boolean charted() {
        return false;
    }

    @Override
    public List<Figure> run(Bench bench) throws Exception {
        // Builds the command if it is stale.
        Checkout.run(udfkit("--version"));
        int few = bench.scaled(50);
        double small = seconds(few, bench.folder());
        double large = seconds(10 * few, bench.folder());
        return List.of(
                Figure.atMost("A jar of " + few + " functions", "s", Measure.of("udfkit", small), 20),
                Figure.atMost("A jar of " + 10 * few + " functions", "s", Measure.of("udfkit", large), 10 * small));
    }

    private static double seconds(int functions, Path folder) throws Exception {
        Path jar = build(functions, Files.createDirectory(folder.resolve("jar" + functions)));
        Race.Lap lap = Race.Lap.time(() -> Checkout.run(udfkit("verify", jar.toString())));
        if (!lap.answer().toString().contains(functions + " functions on hive-4.1: 0 errors, 0 warnings")) {
            throw new IllegalStateException("the jar is not clean: " + lap.answer());
        }
        return lap.millis() / 1000;
    }

    private static ProcessBuilder udfkit(String... arguments) {
        List<String> command =
                new ArrayList<>(List.of(Checkout.resolve("bin/udfkit").toString()));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command);
    }

    private static Path build(int functions, Path folder) throws IOException {
        String classes = folder.resolve("classes").toString();
        List<Path> users = Checkout.readClassPath(Checkout.resolve("benchmarks/functions/target/classpath"));
        List<String> javac =
                new ArrayList<>(List.of("-d", classes, "-s", folder.toString(), "-cp", Checkout.join(users)));
        javac.addAll(List.of("--release", "17", "-processorpath", System.getProperty("java.class.path")));
        for (int i = 0; i < functions; i++) {
            String source = "package bench; import dev.udfkit.annotation.*;\n" + MIX.get(i % MIX.size());
            javac.add(Files.writeString(folder.resolve("F" + i + ".java"), source.replace("#", "" + i))
                    .toString());
        }
        run("javac", javac);
        Path jar = folder.resolve("functions.jar");
        List<String> contents = new ArrayList<>(List.of("cf", jar.toString(), "-C", classes, "."));
        for (String module : List.of("udf-annotations", "udf-runtime")) {
            contents.addAll(
                    List.of("-C", Checkout.resolve(module + "/target/classes").toString(), "dev"));
        }
        run("jar", contents);
        return jar;
    }

    private static void run(String tool, List<String> arguments) throws IOException {
        if (ToolProvider.findFirst(tool).orElseThrow().run(System.err, System.err, arguments.toArray(String[]::new))
                != 0) {
            throw new IOException(tool + " failed");
        }
    }
}
