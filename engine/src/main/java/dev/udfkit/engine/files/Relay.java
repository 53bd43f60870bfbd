package dev.udfkit.engine.files;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** Hands rows, in order, to a step that runs on a second core. A small file never leaves the caller's thread. */
final class Relay<T> {
    private static final int CHARACTERS_A_BATCH = 1 << 20;

    @FunctionalInterface
    interface Step<T> {
        void accept(T item) throws IOException;
    }

    private final Step<T> second;
    private List<T> batch = new ArrayList<>();
    private long characters;
    private CompletableFuture<Void> running = CompletableFuture.completedFuture(null);

    private Relay(Step<T> second) {
        this.second = second;
    }

    /** Returns when both steps have ended. If both fail, it throws the failure of the second, whose row is earlier. */
    static <T> void run(Step<Relay<T>> first, Step<T> second) throws IOException {
        Relay<T> relay = new Relay<>(second);
        try {
            first.accept(relay);
        } finally {
            relay.await();
            relay.take(relay.batch);
        }
    }

    /** @param size about how many characters the row holds */
    void add(T row, long size) throws IOException {
        batch.add(row);
        characters += size;
        if (characters >= CHARACTERS_A_BATCH) {
            await();
            List<T> full = batch;
            batch = new ArrayList<>(full.size());
            characters = 0;
            running = CompletableFuture.runAsync(
                    () -> {
                        try {
                            take(full);
                        } catch (IOException e) {
                            throw new UncheckedIOException(e);
                        }
                    },
                    task -> new Thread(task, "udfkit-load").start());
        }
    }

    private void take(List<T> rows) throws IOException {
        for (T row : rows) {
            second.accept(row);
        }
    }

    private void await() throws IOException {
        try {
            running.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof UncheckedIOException failure) {
                throw failure.getCause();
            } else if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException failure ? failure : e;
        }
    }
}
