package dev.udfkit.engine;

/** Told how a statement advances, from any of the threads that run it. */
@FunctionalInterface
public interface Progress {
    Progress NONE = (stage, finishedTasks, totalTasks) -> {};

    /** A stage has started, or one of its tasks has finished. */
    void update(String stage, int finishedTasks, int totalTasks);
}
