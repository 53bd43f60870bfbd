package dev.udfkit.engine.internals;

/**
 * Hive rewrites several COUNT(DISTINCT) in one query on every engine except MapReduce, and that changes how they count
 * NULL. To answer as a cluster does, the one place that decides this is told that the engine is Tez.
 */
public final class DistinctRewrite {
    private static final int FRAMES = 12;

    private DistinctRewrite() {}

    public static boolean isBeingDecided() {
        return StackWalker.getInstance()
                .walk(frames -> frames.limit(FRAMES)
                        .filter(frame -> frame.getClassName().startsWith("org.apache.hadoop.hive.ql."))
                        .findFirst()
                        .filter(frame -> frame.getMethodName().equals("applyPreJoinOrderingTransforms"))
                        .isPresent());
    }
}
