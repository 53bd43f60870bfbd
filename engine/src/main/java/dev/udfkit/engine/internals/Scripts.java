package dev.udfkit.engine.internals;

import org.apache.hadoop.hive.ql.exec.ScriptOperator;

/** A task that is blocked on the pipe of a TRANSFORM script ignores interrupts, and Hive hides the process. */
public final class Scripts {
    private Scripts() {}

    public static void kill(ScriptOperator operator) {
        Process process = Reach.get(Reach.field(ScriptOperator.class, "scriptPid"), operator);
        if (process != null) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.toHandle().destroyForcibly();
        }
    }
}
