package dev.udfkit.engine.exec;

import dev.udfkit.engine.errors.Causes;
import dev.udfkit.engine.internals.Configurations;
import java.util.concurrent.Callable;
import org.apache.hadoop.hive.ql.exec.Task;
import org.apache.hadoop.hive.ql.exec.TaskFactory;
import org.apache.hadoop.hive.ql.plan.MapredLocalWork;
import org.apache.hadoop.hive.ql.plan.MapredWork;

/** Puts the engine's tasks in place of those that submit jobs to Hadoop. */
public final class StageTasks {
    private static boolean installed;

    private StageTasks() {}

    public static synchronized void install() {
        if (installed) {
            return;
        }
        installed = true;
        TaskFactory.taskvec.replaceAll(entry -> {
            if (entry.workClass == MapredWork.class) {
                return new TaskFactory.TaskTuple<>(MapredWork.class, ShuffleStage.class);
            }
            return entry.workClass == MapredLocalWork.class
                    ? new TaskFactory.TaskTuple<>(MapredLocalWork.class, HashTableStage.class)
                    : entry;
        });
    }

    /** Runs and times a stage, and reports its outcome the way that Hive expects of a task. */
    static int execute(Task<?> task, Callable<?> body) {
        Execution execution = Configurations.get(task.getConf(), Execution.class);
        long start = System.nanoTime();
        try {
            execution.interruptibly(body);
            execution.stageEnded();
            return 0;
        } catch (Exception | Error failure) {
            task.setException(failure);
            // Any other failure would only happen again in the backup stage, or be hidden by it.
            if (!Causes.ranOutOfMemory(failure)) {
                task.setBackupTask(null);
            }
            return 1;
        } finally {
            execution.addPhase(task.getId(), System.nanoTime() - start);
        }
    }
}
