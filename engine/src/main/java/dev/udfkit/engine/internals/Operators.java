package dev.udfkit.engine.internals;

import java.lang.reflect.Field;
import java.util.Collection;
import java.util.stream.Stream;
import org.apache.hadoop.hive.ql.exec.Operator;
import org.apache.hadoop.hive.ql.exec.ScriptOperator;

/** Stops operators that would not come back to their task's loop for a long time. Hive has no call for it. */
public final class Operators {
    private Operators() {}

    /** One row of a cross join can give billions. With no children to go to, the next one throws. */
    public static void disconnect(Collection<Operator<?>> roots) {
        Field children = Reach.field(Operator.class, "childOperatorsArray");
        all(roots).forEach(operator -> Reach.set(children, operator, null));
    }

    /** A task that is blocked on the pipe of a TRANSFORM script ignores interrupts. */
    public static void killScripts(Collection<Operator<?>> roots) {
        Field script = Reach.field(ScriptOperator.class, "scriptPid");
        all(roots)
                .filter(ScriptOperator.class::isInstance)
                .flatMap(operator -> Stream.ofNullable(Reach.<Process>get(script, operator)))
                .flatMap(process -> Stream.concat(process.descendants(), Stream.of(process.toHandle())))
                .forEach(ProcessHandle::destroyForcibly);
    }

    private static Stream<Operator<?>> all(Collection<? extends Operator<?>> roots) {
        return roots.stream().flatMap(root -> Stream.concat(Stream.of(root), all(root.getChildOperators())));
    }
}
