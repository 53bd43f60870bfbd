package dev.udfkit.benchmarks;

import dev.udfkit.compatibility.EngineProcess;
import dev.udfkit.compatibility.Launch;
import dev.udfkit.engine.Script;
import dev.udfkit.engine.Session;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Engines that run side by side, each with one session. */
public final class Sessions implements AutoCloseable {
    private final List<EngineProcess> engines = new ArrayList<>();
    private final Map<String, Session> sessions = new LinkedHashMap<>();

    public Session open(String name, Launch launch) throws IOException {
        EngineProcess engine = launch.start();
        engines.add(engine);
        Session session = engine.openSession();
        sessions.put(name, session);
        return session;
    }

    /** A race of every session at one script. */
    public Race race(String script) {
        Race race = new Race();
        sessions.forEach((name, session) -> race.add(name, () -> rows(session, script)));
        return race;
    }

    /** The rows of every statement, sorted, since engines need not agree on their order. */
    public static List<String> rows(Session session, String script) {
        return Script.of("benchmark", script).statements().stream()
                .flatMap(statement -> session.execute(statement).lines().stream())
                .sorted()
                .toList();
    }

    @Override
    public void close() throws IOException {
        sessions.values().forEach(Session::close);
        for (EngineProcess engine : engines) {
            engine.close();
        }
    }
}
