package dev.udfkit.harness.call;

import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.parse.SemanticException;
import org.jspecify.annotations.Nullable;

/** Tells a crash from a clear refusal. */
public final class Failures {
    private static final int MAX_CAUSES = 20;
    private static final int SHOWN_CHARACTERS = 300;
    private static final List<Class<?>> CRASHES = List.of(
            NullPointerException.class,
            ClassCastException.class,
            IndexOutOfBoundsException.class,
            ArrayStoreException.class,
            NegativeArraySizeException.class,
            NoSuchElementException.class,
            ConcurrentModificationException.class,
            java.nio.BufferUnderflowException.class,
            Error.class);

    private Failures() {}

    /** The exception and its causes, outermost first. */
    public static List<Throwable> chain(Throwable thrown) {
        return Stream.iterate(thrown, Objects::nonNull, Throwable::getCause)
                .limit(MAX_CAUSES)
                .toList();
    }

    public static Throwable root(Throwable thrown) {
        List<Throwable> chain = chain(thrown);
        return chain.getLast();
    }

    public static boolean causedBy(@Nullable Throwable thrown, Class<?> type) {
        return thrown != null && chain(thrown).stream().anyMatch(type::isInstance);
    }

    /** Whether nobody meant it to be thrown. */
    public static boolean isCrash(@Nullable Throwable thrown) {
        if (thrown == null) {
            return false;
        }
        Throwable root = root(thrown);
        return (CRASHES.stream().anyMatch(type -> type.isInstance(root)) && !isMissingGroup(root))
                || (root instanceof ArithmeticException
                        && Objects.toString(root.getMessage(), "/ by zero").equals("/ by zero"))
                || isMismatchedReflection(thrown);
    }

    /** How the JDK refuses an expression that lacks a group, with a message that says so. */
    private static boolean isMissingGroup(Throwable root) {
        return root instanceof IndexOutOfBoundsException
                && String.valueOf(root.getMessage()).startsWith("No group ");
    }

    /** Hive calls a simple UDF by reflection, which fails in this way before the method is entered. */
    private static boolean isMismatchedReflection(Throwable thrown) {
        return thrown.getCause() instanceof IllegalArgumentException
                && String.valueOf(thrown.getMessage()).startsWith("Unable to execute method");
    }

    /** Whether it escaped from the JDK, as opposed to being thrown with a message of the function's own. */
    public static boolean escapedFromJdk(Throwable thrown) {
        return !(thrown instanceof HiveException && !causedBy(thrown, InvocationTargetException.class))
                && Arrays.stream(root(thrown).getStackTrace())
                        .limit(1)
                        .anyMatch(frame -> frame.getModuleName() != null);
    }

    /** Whether planning ended in a message that Hive shows to the user as an error in the query. */
    public static boolean isArgumentError(Throwable thrown) {
        return thrown instanceof SemanticException || (thrown instanceof HiveException && !isCrash(thrown));
    }

    /** The root cause, on one line. */
    public static String describe(Throwable thrown) {
        if (thrown instanceof UnreadableResult) {
            return thrown.getMessage() + (thrown.getCause() == null ? "" : ": " + describe(thrown.getCause()));
        }
        Throwable root = root(thrown);
        // The JDK's message is about its own internals.
        if (isMismatchedReflection(thrown) && root instanceof NullPointerException) {
            return "IllegalArgumentException: Hive cannot pass NULL to a primitive parameter";
        }
        return root.getClass().getSimpleName() + (root.getMessage() == null ? "" : ": " + oneLine(root.getMessage()));
    }

    public static String oneLine(String message) {
        String line = message.replaceAll(" \\((\\S+ (and \\S+ )?(is|are) in (unnamed )?module).*", "")
                .replaceAll("\\s+", " ")
                .strip();
        return line.length() <= SHOWN_CHARACTERS ? line : line.substring(0, SHOWN_CHARACTERS) + "...";
    }
}
