package dev.udfkit.engine.errors;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.hive.ql.exec.mapjoin.MapJoinMemoryExhaustionError;

/** Looks through the layers of exceptions that Hive wraps around a failure. */
public final class Causes {
    private Causes() {}

    /** From the outermost inwards. */
    public static List<Throwable> of(Throwable failure) {
        List<Throwable> chain = new ArrayList<>();
        for (Throwable cause = failure; cause != null && !chain.contains(cause); cause = cause.getCause()) {
            chain.add(cause);
        }
        return chain;
    }

    public static <T> Optional<T> find(Throwable failure, Class<T> type) {
        return of(failure).stream().filter(type::isInstance).map(type::cast).findFirst();
    }

    public static Throwable root(Throwable failure) {
        List<Throwable> chain = of(failure);
        return chain.getLast();
    }

    /** The JVM keeps only the innermost frames, so those of a function's own recursion do not reach down to Hive. */
    static boolean overflowedOutsideHive(Throwable failure) {
        Throwable root = root(failure);
        return root instanceof StackOverflowError
                && root.getStackTrace().length > 0
                && Arrays.stream(root.getStackTrace())
                        .noneMatch(frame ->
                                frame.getClassName().matches("(org\\.(apache|antlr)|dev\\.udfkit\\.engine)\\..*"));
    }

    public static boolean ranOutOfMemory(Throwable failure) {
        return find(failure, OutOfMemoryError.class).isPresent()
                || find(failure, MapJoinMemoryExhaustionError.class).isPresent();
    }
}
