package dev.udfkit.benchmarks;

import dev.udfkit.compatibility.host.Host;
import dev.udfkit.compatibility.host.Table;
import dev.udfkit.engine.Engine;
import dev.udfkit.engine.EngineOptions;
import dev.udfkit.engine.Session;
import java.nio.file.Path;
import java.util.function.Consumer;

/** udfkit's engine as a host, so that it runs as its peers do: in its own JVM, behind the same pipes. */
public final class UdfkitHost implements Host {
    /** The system property that names a folder to allow writes in. */
    public static final String WRITABLE = "udfkit.host.writable";

    @Override
    public void session(Consumer<Statements> body) {
        EngineOptions options =
                EngineOptions.defaults().allowWrite(Path.of(System.getProperty(WRITABLE, Host.path(""))));
        try (Engine engine = Engine.open(options);
                Session session = engine.openSession()) {
            body.accept(sql -> {
                Table table = new Table();
                table.lines.addAll(session.execute(sql).lines());
                return table;
            });
        }
    }
}
