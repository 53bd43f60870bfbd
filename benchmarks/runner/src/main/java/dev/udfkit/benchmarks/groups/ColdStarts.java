package dev.udfkit.benchmarks.groups;

import dev.udfkit.benchmarks.Contestants;
import dev.udfkit.benchmarks.Race;
import dev.udfkit.benchmarks.Race.Lap;
import dev.udfkit.benchmarks.Sessions;
import dev.udfkit.compatibility.EngineProcess;
import dev.udfkit.compatibility.Launch;
import dev.udfkit.engine.Session;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;

/** Times peers from the start of their JVM to their last row. Their shutdown is left out, and ours is not. */
final class ColdStarts {
    private ColdStarts() {}

    static Race againstPeers(Callable<List<String>> ours, String script) throws IOException, InterruptedException {
        Race race = new Race().add("udfkit", ours);
        Contestants.peers().forEach((name, launch) -> race.addSelfTimed(name, () -> time(launch, script)));
        return race;
    }

    static Lap time(Launch launch, String script) throws IOException {
        long start = System.nanoTime();
        try (EngineProcess engine = launch.start();
                Session session = engine.openSession()) {
            List<String> rows = Sessions.rows(session, script);
            return new Lap((System.nanoTime() - start) / 1e6, rows);
        }
    }
}
