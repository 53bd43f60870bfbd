package dev.udfkit.engine.internals;

import org.apache.hadoop.hive.ql.log.PerfLogger;
import org.apache.hadoop.hive.ql.session.SessionState;

/**
 * Hive rewrites several COUNT(DISTINCT) in one query on every engine except MapReduce, and that changes how they count
 * NULL. To answer as a cluster does, the one step of the planner that decides this is told that the engine is Tez.
 */
public final class DistinctRewrite {
    private DistinctRewrite() {}

    public static boolean isBeingDecided() {
        PerfLogger marks = SessionState.getPerfLogger();
        return marks.getStartTime(PerfLogger.PREJOIN_ORDERING) > marks.getEndTime(PerfLogger.PREJOIN_ORDERING);
    }
}
