package dev.udfkit.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What only a new JVM can show: that the engine needs no flag, even in Turkish, makes no noise, and leaves nothing behind. */
class FreshJvmTest {
    @TempDir
    Path work;

    @TempDir
    Path temporary;

    /** Runs a query with a shuffle, says which processes it started, and waits without closing the engine. */
    static final class Main {
        private Main() {}

        public static void main(String[] arguments) throws IOException {
            Session session = Engine.open().openSession();
            System.out.println(
                    session.execute("CREATE TABLE t STORED AS ORC AS SELECT 1 n; SELECT n, count(*) FROM t GROUP BY n")
                            .lines());
            // The JDK starts such a thread for any child process, and keeps it for a minute.
            System.out.println(Thread.getAllStackTraces().keySet().stream()
                    .anyMatch(thread -> thread.getName().contains("reaper")));
            System.out.println(System.in.read());
        }
    }

    @Test
    void runsQuietlyWithNoChildProcessAndCleansUpOnASignal() throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ProcessBuilder builder =
                new ProcessBuilder(java, "-Djava.io.tmpdir=" + temporary, "-Duser.language=tr", Main.class.getName());
        builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        Process process =
                builder.directory(work.toFile()).redirectErrorStream(true).start();
        try (BufferedReader output = process.inputReader(UTF_8)) {
            assertThat(output.readLine()).isEqualTo("[1\t1]");
            assertThat(output.readLine()).isEqualTo("false");
            assertThat(temporary).isNotEmptyDirectory();
        } finally {
            process.toHandle().destroy();
            process.waitFor();
        }
        assertThat(work).isEmptyDirectory();
        assertThat(temporary).isEmptyDirectory();
    }
}
