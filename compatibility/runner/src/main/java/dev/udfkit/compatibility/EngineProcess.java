package dev.udfkit.compatibility;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.udfkit.compatibility.host.Table;
import dev.udfkit.compatibility.host.Wire;
import dev.udfkit.compatibility.host.Wire.Message;
import dev.udfkit.engine.Session;
import dev.udfkit.engine.SqlException;
import dev.udfkit.engine.Target;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.apache.commons.io.file.PathUtils;

/** A running engine. It holds one session at a time, and each starts with an empty catalog. */
public final class EngineProcess implements AutoCloseable {
    private static final int LOG_LINES_SHOWN = 40;

    private final String name;
    private final Path folder;
    private final Path log;
    private final Process process;
    private final Wire wire;

    EngineProcess(Launch launch) throws IOException {
        name = launch.name();
        folder = Files.createTempDirectory("udfkit-" + name);
        log = folder.resolve("engine.log");
        process = new ProcessBuilder(launch.command(folder))
                .redirectError(log.toFile())
                .start();
        wire = new Wire(process.getInputStream(), process.getOutputStream());
    }

    public Session openSession() {
        request(Message.OPEN);
        return new ProcessSession(this);
    }

    /** This engine as the fresh target that a test file expects. Closing it leaves the engine running. */
    public Target lend() {
        return new Target() {
            @Override
            public Session openSession() {
                return EngineProcess.this.openSession();
            }

            @Override
            public void close() {}
        };
    }

    /** Flink holds a temporary aggregate to the argument types and literals of its first call in the session. */
    String createFunction() {
        return name.equals(RealEngine.FLINK_1_20.toString()) ? "CREATE FUNCTION" : "CREATE TEMPORARY FUNCTION";
    }

    /** All that the engine has logged. */
    public String log() {
        return logFrom(0);
    }

    Table request(Message message, String... texts) {
        long logged = log.toFile().length();
        try {
            wire.send(message, texts);
            if (wire.readMessage() == Message.FAILED) {
                throw new SqlException(SqlException.Kind.EXECUTION, wire.readText() + taskFailures(logged));
            }
            return message == Message.EXECUTE ? wire.readTable() : new Table();
        } catch (IOException e) {
            List<String> lines = logFrom(logged).lines().toList();
            throw new SqlException(
                    SqlException.Kind.CONNECTION,
                    name + " has stopped. Its log ends:\n"
                            + String.join(
                                    "\n", lines.subList(Math.max(0, lines.size() - LOG_LINES_SHOWN), lines.size())),
                    e);
        }
    }

    /** Hive on MapReduce reports "return code 2", and only logs why the task failed. */
    private String taskFailures(long logged) {
        String text = logFrom(logged);
        return !text.contains("return code 2 from org.apache.hadoop.hive.ql.exec.mr.")
                ? ""
                : text.lines()
                        .filter(line -> line.startsWith("Caused by: "))
                        .distinct()
                        .collect(Collectors.joining("\n", "\n", ""));
    }

    private String logFrom(long offset) {
        try (InputStream in = Files.newInputStream(log)) {
            in.skipNBytes(offset);
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void kill() {
        process.destroyForcibly().onExit().join();
    }

    /** Ends the JVM, and deletes its files. */
    @Override
    public void close() throws IOException {
        try {
            if (process.isAlive()) {
                process.getOutputStream().close();
                process.waitFor(30, TimeUnit.SECONDS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            kill();
            PathUtils.deleteDirectory(folder);
        }
    }
}
