package dev.udfkit.runtime;

import java.util.Arrays;

/** Faults of Hive's planner that a function must steer round. Two show in nothing but who is calling. */
final class Planner {
    private Planner() {}

    /**
     * Hive first looks for a vector class that takes small decimals as longs, and passes such a class its literals at a
     * scale that it does not reveal. No type family means "any but those".
     */
    static boolean isSeekingDecimal64() {
        return isCalledBy("getDecimal64VectorExpressionForUdf", 5);
    }

    /** The cost-based optimiser writes a window back without its DISTINCT, unless it is a count, a sum or an avg. */
    static void refuseIfDistinctWouldBeLost(String function) {
        if (isCalledBy("genWindowingProj", Integer.MAX_VALUE)) {
            throw new UnsupportedQueryError("Hive's optimiser would drop the DISTINCT from " + function
                    + "(DISTINCT ...) OVER (...), and give a wrong result. Run SET hive.cbo.enable=false first.");
        }
    }

    private static boolean isCalledBy(String method, int depth) {
        return Arrays.stream(new Throwable().getStackTrace())
                .limit(depth)
                .anyMatch(frame -> frame.getMethodName().equals(method));
    }

    /**
     * While it checks types, Hive 4 passes a literal such as {@code array(1, 2.5)} with elements that it has not yet
     * converted. It converts them before the query runs.
     */
    static boolean mayBeUnconvertedLiteral(Throwable failure) {
        return failure instanceof ClassCastException
                || (failure.getCause() != null && mayBeUnconvertedLiteral(failure.getCause()));
    }

    /** An error, since the optimiser swallows every exception at that point and plans on. */
    private static final class UnsupportedQueryError extends Error {
        private static final long serialVersionUID = 1L;

        UnsupportedQueryError(String message) {
            super(message);
        }
    }
}
