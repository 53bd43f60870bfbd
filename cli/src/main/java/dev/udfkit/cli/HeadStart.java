package dev.udfkit.cli;

import dev.udfkit.engine.Engine;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Uses a second core to start the engine while the arguments are parsed, and then to load classes just before the first
 * statement needs them.
 */
final class HeadStart extends Thread {
    /** The classes of the launcher's training run, in the order that it loaded them. */
    private static final String CLASS_LIST = "udfkit.classes";

    private HeadStart() {
        super("udfkit-head-start");
    }

    static void beginIfUseful(String[] arguments) {
        for (String argument : arguments) {
            if (argument.contains("jdbc:hive2:") || argument.equals("--help")) {
                return;
            }
        }
        if (arguments.length > 0 && List.of("sql", "test", "serve").contains(arguments[0])) {
            Thread thread = new HeadStart();
            thread.setDaemon(true);
            thread.start();
        }
    }

    @Override
    public void run() {
        // First, since it changes some of Hive's classes before they load.
        Engine.prepare();
        String list = System.getProperty(CLASS_LIST);
        if (list == null) {
            return;
        }
        try (BufferedReader lines = Files.newBufferedReader(Path.of(list))) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (line.startsWith("org/")) {
                    link(line.split(" ", 2)[0].replace('/', '.'));
                }
            }
        } catch (IOException e) {
            // The classes load when they are needed.
        }
    }

    /** Runs no initialiser, so it cannot deadlock with the thread that does. */
    @SuppressWarnings("ReturnValueIgnored") // Asking for the members is what links the class.
    private static void link(String name) {
        try {
            Class.forName(name, false, HeadStart.class.getClassLoader()).getConstructors();
        } catch (ClassNotFoundException | LinkageError e) {
            // One that was generated, or that names a library which the engine leaves out.
        }
    }
}
