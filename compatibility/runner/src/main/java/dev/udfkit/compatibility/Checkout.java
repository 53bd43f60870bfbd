package dev.udfkit.compatibility;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** The udfkit checkout that this program was built in, and the programs that it calls. */
public final class Checkout {
    private Checkout() {}

    public static Path resolve(String path) {
        return Path.of(Objects.requireNonNull(System.getProperty("udfkit.root"), "udfkit.root is not set"))
                .resolve(path);
    }

    /** Reads what {@code dependency:build-classpath} wrote. */
    public static List<Path> readClassPath(Path file) throws IOException {
        return Arrays.stream(Files.readString(file).strip().split(File.pathSeparator))
                .map(Path::of)
                .toList();
    }

    public static String join(List<Path> classPath) {
        return String.join(
                File.pathSeparator, classPath.stream().map(Path::toString).toList());
    }

    /** Runs a program to its end, and returns all that it printed. */
    public static String run(ProcessBuilder program) throws IOException, InterruptedException {
        Process process = program.redirectErrorStream(true).start();
        process.getOutputStream().close();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(program.command().get(0) + " failed:\n" + output);
        }
        return output;
    }
}
