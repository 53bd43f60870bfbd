package dev.udfkit.engine.session;

import dev.udfkit.engine.fs.FileGuard;
import dev.udfkit.engine.fs.NioFileSystem;
import dev.udfkit.engine.internals.Configurations;
import java.io.IOException;
import java.util.EnumSet;
import java.util.Set;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.QueryPlan;
import org.apache.hadoop.hive.ql.exec.Task;
import org.apache.hadoop.hive.ql.plan.HiveOperation;
import org.apache.hadoop.hive.ql.plan.MoveWork;

/** Checks the files that a plan will move before it starts, since Hive empties a destination before it moves into it. */
final class Writes {
    private static final Set<HiveOperation> DROPS =
            EnumSet.of(HiveOperation.DROPTABLE, HiveOperation.DROPDATABASE, HiveOperation.ALTERTABLE_DROPPARTS);

    private Writes() {}

    static boolean isDrop(QueryPlan plan) {
        return DROPS.contains(plan.getOperation());
    }

    static void check(QueryPlan plan, HiveConf conf) throws IOException {
        FileGuard guard = Configurations.get(conf, FileGuard.class);
        for (Task<?> task : plan.getRootTasks()) {
            if (task.getWork() instanceof MoveWork move && move.getLoadTableWork() != null && !move.isSrcLocal()) {
                org.apache.hadoop.fs.Path source = move.getLoadTableWork().getSourcePath();
                for (FileStatus file : source.getFileSystem(conf).globStatus(source)) {
                    guard.checkWritable(NioFileSystem.locate(file.getPath(), conf));
                }
            }
        }
    }
}
