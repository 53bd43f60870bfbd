package dev.udfkit.compatibility;

import dev.udfkit.engine.Session;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Option;

/** The options that choose an engine and prepare its sessions. */
final class EngineArguments {
    @Option(names = "--engine", description = "One of ${COMPLETION-CANDIDATES}. The default is the oracle, hive-4.1.")
    RealEngine engine = RealEngine.HIVE_4_1;

    @Option(names = "--jar", description = "Adds a jar, and registers every function in its index.")
    List<Path> jars = new ArrayList<>();

    @Option(names = "--hivevar", paramLabel = "K=V", description = "Sets a variable.")
    Map<String, String> variables = new LinkedHashMap<>();

    @Option(names = "--hiveconf", paramLabel = "K=V", description = "Changes a setting.")
    Map<String, String> settings = new LinkedHashMap<>();

    @Option(names = "-J", paramLabel = "OPTION", description = "Passes an option to the engine's JVM.")
    List<String> jvmOptions = new ArrayList<>();

    @Option(names = "--log", description = "Prints the engine's log at the end.")
    boolean log;

    EngineProcess start() throws IOException, InterruptedException {
        return engine.launch().forShortRuns().with(jvmOptions).start();
    }

    void prepare(Session session) {
        settings.forEach(
                (name, value) -> session.execute("SET " + name + "=" + value).drain());
        variables.forEach((name, value) ->
                session.execute("SET hivevar:" + name + "=" + value).drain());
        jars.forEach(session::addFunctions);
    }

    void finish(EngineProcess process) {
        if (log) {
            System.err.print(process.log());
        }
    }
}
