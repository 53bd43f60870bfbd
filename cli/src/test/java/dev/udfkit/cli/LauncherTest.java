package dev.udfkit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * When bin/udfkit builds and archives, with a Maven and a Java that only record their calls. compatibility/clients runs
 * it with the real ones.
 */
@EnabledOnOs({OS.LINUX, OS.MAC})
class LauncherTest {
    private final Map<String, String> variables = new HashMap<>();

    @TempDir
    Path folder;

    private Path root;
    private Path source;

    @BeforeEach
    void layOutACheckout() throws IOException {
        root = folder.resolve("my checkout");
        write(root.resolve("pom.xml"), "");
        write(root.resolve("cli/pom.xml"), "");
        source = write(root.resolve("engine/src/main/java/A.java"), "");
        write(root.resolve("bin/udfkit"), Files.readString(Path.of("../bin/udfkit")));
        write(folder.resolve("jdk/release"), "JAVA_VERSION=\"25.0.1\"\n");
        write(folder.resolve("jdk/bin/mvn"), """
                #!/bin/sh
                echo build >>"$CALLS"
                [ -z "$BROKEN" ] || { echo "$BROKEN"; exit 1; }
                sleep 0.3
                mkdir -p cli/target/lib && echo lib/a.jar >cli/target/lib/classpath && touch cli/target/lib/a.jar
                """);
        write(folder.resolve("jdk/bin/java"), """
                #!/bin/sh
                for word; do
                  case $word in -XX:AOTCacheOutput=*.draft) echo archive | tee -a "$CALLS" >"${word#*=}" ;; esac
                done
                printf '%s\\n' "$@"
                """);
    }

    private static Path write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.setPosixFilePermissions(
                Files.writeString(file, text), PosixFilePermissions.fromString("rwx------"));
    }

    private Process start() throws IOException {
        ProcessBuilder builder =
                new ProcessBuilder("sh", root.resolve("bin/udfkit").toString(), "sql", "-e", "select *");
        Map<String, String> environment = builder.environment();
        environment.keySet().retainAll(List.of("PATH"));
        environment.merge("PATH", folder.resolve("jdk/bin").toString(), (old, first) -> first + ":" + old);
        environment.put("CALLS", folder.resolve("calls").toString());
        environment.putAll(variables);
        return builder.start();
    }

    private static Run finish(Process process) throws Exception {
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
        return new Run(process.waitFor(), out, err);
    }

    private List<String> calls() throws IOException {
        return Files.readAllLines(folder.resolve("calls"));
    }

    @Test
    void twoAtOnceBuildAndArchiveOnce() throws Exception {
        variables.put("UDFKIT_JAVA_OPTS", "-Xmx1g -Da=*");
        for (Process process : List.of(start(), start())) {
            assertThat(finish(process).out())
                    .startsWith("-XX:AOTCache=")
                    .containsSubsequence("\n-Duser.language=en\n", "\n-Xmx1g\n-Da=*\n")
                    .endsWith("\nsql\n-e\nselect *\n");
        }
        assertThat(finish(start()).rows()).isNotEmpty();
        assertThat(calls()).containsExactly("build", "archive");
    }

    @Test
    void aDeletedSourceMakesItStaleUnlessToldNotToLook() throws Exception {
        finish(start());
        Files.delete(source);
        variables.put("UDFKIT_SKIP_BUILD", "1");
        finish(start());
        assertThat(calls()).containsExactly("build", "archive");

        variables.remove("UDFKIT_SKIP_BUILD");
        variables.put("UDFKIT_SKIP_ARCHIVE", "1");
        assertThat(finish(start()).out()).doesNotContain("AOTCache");
        assertThat(calls()).containsExactly("build", "archive", "build");
    }

    @Test
    void aNewerJarOrAnotherJavaGetsANewArchive() throws Exception {
        finish(start());
        write(folder.resolve("jdk/release"), "JAVA_VERSION=\"25.0.2\"\n");
        finish(start());
        try (Stream<Path> archives = Files.list(root.resolve("cli/target/cache"))) {
            for (Path archive : archives.toList()) {
                Files.setLastModifiedTime(archive, FileTime.fromMillis(0));
            }
        }
        finish(start());
        assertThat(calls()).containsExactly("build", "archive", "archive", "archive");
    }

    @Test
    void aFailedBuildIsShownAndTriedAgain() throws Exception {
        variables.put("BROKEN", "A.java does not compile");
        Run run = finish(start());
        assertThat(run.failure(1)).contains("A.java does not compile");
        assertThat(run.out()).isEmpty();
        variables.remove("BROKEN");
        assertThat(finish(start()).status()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.8.0_402", "21.0.8"})
    void refusesAnOldJava(String version) throws Exception {
        write(folder.resolve("jdk/release"), "JAVA_VERSION=\"" + version + "\"\n");
        assertThat(finish(start()).failure(1)).contains("Java 25 or newer");
    }
}
