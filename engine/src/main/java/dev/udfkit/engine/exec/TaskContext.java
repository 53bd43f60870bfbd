package dev.udfkit.engine.exec;

import dev.udfkit.engine.errors.FunctionFailure;
import dev.udfkit.engine.internals.Operators;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.hadoop.hive.ql.exec.Operator;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.jspecify.annotations.Nullable;

/** What a running task shares with the stage that may have to stop it, or explain its failure. */
final class TaskContext {
    private final List<Operator<?>> roots = new CopyOnWriteArrayList<>();
    private volatile boolean aborted;
    private @Nullable Object input;

    /** Names the tops of the task's own copy of the operator tree. */
    void runs(Collection<? extends Operator<?>> operators) {
        roots.addAll(operators);
    }

    /** Names the object into which rows or batches are read. */
    void reads(Object value) {
        input = value;
    }

    void throwIfAborted() throws InterruptedException {
        if (aborted) {
            throw new InterruptedException();
        }
    }

    void abort() {
        aborted = true;
        Operators.killScripts(roots);
        Operators.disconnect(roots);
    }

    /** Looks for the call that failed while its arguments are still in place, then releases the operators' files. */
    Throwable explain(Throwable failure) {
        Throwable explained = aborted ? failure : FunctionFailure.from(failure, roots, input);
        Operators.killScripts(roots);
        for (Operator<?> root : roots) {
            try {
                root.setParentOperators(null);
                root.close(true);
            } catch (HiveException | RuntimeException | LinkageError secondary) {
                explained.addSuppressed(secondary);
            }
        }
        return explained;
    }
}
