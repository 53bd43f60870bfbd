package dev.udfkit.cli.server;

import java.util.concurrent.ThreadFactory;

final class Threads {
    private Threads() {}

    static ThreadFactory named(String name) {
        return task -> {
            Thread thread = new Thread(task, "udfkit-" + name);
            thread.setDaemon(true);
            return thread;
        };
    }

    static void start(String name, Runnable task) {
        named(name).newThread(task).start();
    }
}
