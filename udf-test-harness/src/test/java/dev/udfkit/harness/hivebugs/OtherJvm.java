package dev.udfkit.harness.hivebugs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs what needs other defaults, or fills its heap, away from the test runner. */
final class OtherJvm {
    private OtherJvm() {}

    /** The lines that a program writes to the file that is its first argument. */
    static List<String> run(Path scratch, List<String> options, Class<?> program, String... arguments)
            throws IOException, InterruptedException {
        Path results = scratch.resolve("results");
        Path log = scratch.resolve("log");
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC"));
        command.addAll(options);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), program.getName(), results.toString()));
        command.addAll(List.of(arguments));
        Process jvm = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        if (jvm.waitFor() != 0) {
            throw new IOException(new String(Files.readAllBytes(log), UTF_8));
        }
        return Files.readAllLines(results);
    }
}
