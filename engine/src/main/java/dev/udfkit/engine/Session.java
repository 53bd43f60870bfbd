package dev.udfkit.engine;

import java.nio.file.Path;

/** Runs one statement at a time. Any thread may use it, and any other thread may cancel. */
public interface Session extends AutoCloseable {
    /**
     * Runs a statement, first closing the result of the one before.
     *
     * @throws SqlException if it fails; reading the result can throw that too, since rows are streamed
     */
    Result execute(Statement statement, Progress progress);

    default Result execute(Statement statement) {
        return execute(statement, Progress.NONE);
    }

    /** Runs every statement of a script, and returns the result of the last. */
    default Result execute(String script) {
        Result last = ListResult.empty();
        for (Statement statement : Script.of("sql", script).statements()) {
            last.drain();
            last = execute(statement);
        }
        return last;
    }

    /** As {@code SET name=value}. The local engine takes quotes, dashes and semicolons in the value as plain text. */
    default void set(String name, String value) {
        execute(Statement.of("SET " + name + "=" + value.replace(";", "\\;"))).drain();
    }

    /** Adds a jar, or takes up its new content, and registers every function in its index. */
    void addFunctions(Path jar);

    /** Stops the running statement, which then throws. Does nothing if none is running. */
    void cancel();

    @Override
    void close();
}
