package dev.udfkit.verifier.behaviour;

import dev.udfkit.verifier.engine.JdkClasses;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * How worker JVMs are started.
 *
 * @param classPath udfkit's own
 * @param visiblePackages the part of it that a function may see
 * @param scratch a folder that is deleted afterwards
 * @param timeout the longest that one call may take
 */
public record WorkerSetup(List<Path> classPath, Set<String> visiblePackages, Path scratch, Duration timeout) {
    static final int HEAP_MIB = 1024;

    /** Far more than a usual contract takes. A slow function is checked in part, and is no hang. */
    static final Duration CONTRACT_LIMIT = Duration.ofSeconds(20);

    /** The worker runs in an empty folder, and keeps its temporary files where they are deleted even if it is killed. */
    ProcessBuilder command(Path folder, String charset) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + HEAP_MIB + "m",
                "-Xmn128m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "-Xlog:disable",
                "-Dfile.encoding=" + charset,
                "-Duser.timezone=UTC",
                "-Djava.awt.headless=true",
                "-Djava.io.tmpdir=" + Files.createDirectory(folder.resolve("tmp"))));
        if (JdkClasses.RUNNING >= 24) {
            command.addAll(List.of("--enable-native-access=ALL-UNNAMED", "--sun-misc-unsafe-memory-access=allow"));
        }
        // The launcher's archive of parsed classes serves any JVM with the same class path, and is ignored by others.
        ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(option -> option.startsWith("-XX:SharedArchiveFile=") || option.startsWith("-XX:AOTCache="))
                .forEach(command::add);
        command.add(WorkerMain.class.getName());
        command.add(Files.write(folder.resolve("packages"), visiblePackages).toString());
        command.add(timeout.toString());
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(Files.createDirectory(folder.resolve("empty")).toFile());
        builder.environment().keySet().removeAll(Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        builder.environment()
                .put(
                        "CLASSPATH",
                        classPath.stream()
                                .map(path -> path.toAbsolutePath().toString())
                                .collect(Collectors.joining(File.pathSeparator)));
        return builder;
    }
}
