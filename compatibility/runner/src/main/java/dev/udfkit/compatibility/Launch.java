package dev.udfkit.compatibility;

import dev.udfkit.compatibility.host.Host;
import dev.udfkit.compatibility.host.HostServer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * How to start the JVM of an engine.
 *
 * @param host the name of a class that implements {@link Host}
 */
public record Launch(String name, Path java, List<String> options, List<Path> classPath, String host) {
    /** They suit a short run: it starts sooner, and long scans are slower. */
    public static final List<String> SHORT_RUN_FLAGS = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");

    public Launch forShortRuns() {
        return with(SHORT_RUN_FLAGS);
    }

    /** Adds JVM options, which win over earlier ones. */
    public Launch with(List<String> more) {
        return new Launch(
                name, java, Stream.concat(options.stream(), more.stream()).toList(), classPath, host);
    }

    public EngineProcess start() throws IOException {
        return new EngineProcess(this);
    }

    List<String> command(Path folder) {
        List<String> command = new ArrayList<>(List.of(
                java.toString(),
                "-D" + Host.FOLDER + "=" + folder,
                "-Djava.io.tmpdir=" + folder,
                "-Dderby.system.home=" + folder,
                "-Dfile.encoding=UTF-8",
                "-Duser.timezone=UTC"));
        command.addAll(options);
        command.addAll(List.of("-cp", Checkout.join(classPath), HostServer.class.getName(), host));
        return command;
    }
}
