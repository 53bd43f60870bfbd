package dev.udfkit.cli;

import dev.udfkit.engine.Engine;
import java.util.List;

/** Uses a second core to start the engine while the arguments are parsed. */
final class HeadStart {
    private HeadStart() {}

    static void beginIfUseful(String[] arguments) {
        for (String argument : arguments) {
            if (argument.contains("jdbc:hive2:") || argument.equals("--help")) {
                return;
            }
        }
        if (arguments.length > 0 && List.of("sql", "test", "serve").contains(arguments[0])) {
            Thread.ofPlatform().name("udfkit-head-start").daemon().start(Engine::prepare);
        }
    }
}
