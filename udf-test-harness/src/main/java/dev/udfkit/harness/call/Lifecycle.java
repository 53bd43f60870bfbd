package dev.udfkit.harness.call;

/** What an engine does to a function object before the first row. */
public enum Lifecycle {
    /** A fetch: one object, configured and initialised in the session's thread. */
    DIRECT("in a fetch"),
    /** Constant folding, and Spark. */
    UNCONFIGURED("without a task's context or a call of configure"),
    CLONED("on a clone of the planned instance"),
    COPIED_NEW("on a copy serialised before initialize"),
    COPIED_PLANNED("on a copy serialised into the plan"),
    COPIED_USED("on a copy serialised after one evaluation"),
    /** As {@code COPIED_PLANNED}, with the session gone once planning is over. */
    WORKER("on a worker, which has no SessionState");

    private final String description;

    Lifecycle(String description) {
        this.description = description;
    }

    @Override
    public String toString() {
        return description;
    }
}
