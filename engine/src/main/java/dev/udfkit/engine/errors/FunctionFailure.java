package dev.udfkit.engine.errors;

import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.apache.hadoop.hive.ql.exec.ExprNodeEvaluator;
import org.apache.hadoop.hive.ql.exec.Operator;
import org.apache.hadoop.hive.ql.exec.UDAFEvaluator;
import org.apache.hadoop.hive.ql.exec.UDF;
import org.apache.hadoop.hive.ql.exec.vector.expressions.VectorExpression;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFResolver;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.jspecify.annotations.Nullable;

/** A function threw. Its cause is the function's own exception. */
@SuppressWarnings("serial")
public final class FunctionFailure extends RuntimeException {
    private static final List<Class<?>> FUNCTION_TYPES = functionTypes();

    private static final Set<String> ROW_METHODS = Set.of("evaluate", "iterate", "merge", "process");

    private final List<Class<?>> classes;
    private final @Nullable List<String> arguments;

    private FunctionFailure(Throwable own, List<Class<?>> classes, @Nullable List<String> arguments) {
        super(own);
        this.classes = classes;
        this.arguments = arguments;
    }

    @SuppressWarnings("deprecation")
    private static List<Class<?>> functionTypes() {
        return List.of(
                GenericUDF.class,
                UDF.class,
                GenericUDTF.class,
                GenericUDAFResolver.class,
                GenericUDAFEvaluator.class,
                UDAFEvaluator.class,
                VectorExpression.class);
    }

    /**
     * The failure as that of a function, or unchanged if none was running.
     *
     * @param operators those that were running, whose evaluators still hold the arguments
     * @param input the row or batch that they were given
     */
    public static Throwable from(Throwable failure, List<? extends Operator<?>> operators, @Nullable Object input) {
        if (Causes.find(failure, FunctionFailure.class).isPresent() || Causes.ranOutOfMemory(failure)) {
            return failure;
        }
        if (Causes.overflowedOutsideHive(failure)) {
            return FailedCall.repeat(operators, input)
                    .<Throwable>map(call ->
                            new FunctionFailure(Causes.root(failure), List.of(call.function()), call.arguments()))
                    .orElse(failure);
        }
        Throwable own = null;
        List<Class<?>> classes = List.of();
        for (Throwable cause : Causes.of(failure)) {
            List<Class<?>> running = runningFunction(cause);
            // Hive's own exception types only pass a cause along.
            boolean wrapper = own == null || own instanceof HiveException || own instanceof InvocationTargetException;
            if (!running.isEmpty() && wrapper) {
                own = cause;
                classes = running;
            }
        }
        if (own == null) {
            return failure;
        }
        Optional<FailedCall> call =
                wasCalledForARow(own) ? FailedCall.find(operators, classes, input) : Optional.empty();
        return new FunctionFailure(
                own,
                call.<List<Class<?>>>map(found -> List.of(found.function())).orElse(classes),
                call.map(FailedCall::arguments).orElse(null));
    }

    /** In initialize, close or terminate, the last row's arguments would mislead. */
    private static boolean wasCalledForARow(Throwable failure) {
        return Arrays.stream(failure.getStackTrace())
                .takeWhile(frame -> !Operator.class.isAssignableFrom(load(frame)))
                .anyMatch(frame -> ROW_METHODS.contains(frame.getMethodName()) && isFunction(load(frame)));
    }

    /** The function classes on the stack, innermost first, down to the first operator or evaluator that called one. */
    private static List<Class<?>> runningFunction(Throwable failure) {
        List<Class<?>> found = new ArrayList<>();
        for (StackTraceElement frame : failure.getStackTrace()) {
            Class<?> type = load(frame);
            if (isFunction(type)) {
                found.add(type);
            } else if (Operator.class.isAssignableFrom(type) || ExprNodeEvaluator.class.isAssignableFrom(type)) {
                break;
            }
        }
        return found;
    }

    private static boolean isFunction(Class<?> type) {
        return !type.getName().contains("Bridge")
                && !FUNCTION_TYPES.contains(type)
                && FUNCTION_TYPES.stream().anyMatch(base -> base.isAssignableFrom(type));
    }

    private static Class<?> load(StackTraceElement frame) {
        try {
            return Class.forName(
                    frame.getClassName(), false, Thread.currentThread().getContextClassLoader());
        } catch (ClassNotFoundException | LinkageError hidden) {
            return Object.class;
        }
    }

    /** The classes that may be the function's, the likeliest first. */
    List<Class<?>> classes() {
        return classes;
    }

    /** As SQL literals; empty if the function failed outside a call for a row. */
    Optional<List<String>> arguments() {
        return Optional.ofNullable(arguments);
    }

    boolean isBuiltIn() {
        return classes.stream().allMatch(type -> type.getName().startsWith("org.apache.hadoop.hive.ql."));
    }

    Throwable own() {
        return Objects.requireNonNull(getCause());
    }

    /** The function's exception and its causes, each with the frames above Hive's call to it. */
    String frames() {
        StringBuilder text = new StringBuilder();
        for (Throwable cause : Causes.of(own())) {
            text.append(cause.equals(own()) ? "\n" : "\nCaused by: ").append(cause);
            StackTraceElement[] frames = cause.getStackTrace();
            int end = 0;
            for (int i = 0; i < frames.length && !Operator.class.isAssignableFrom(load(frames[i])); i++) {
                end = isFunction(load(frames[i])) ? i + 1 : end;
            }
            Arrays.stream(frames, 0, Math.min(end, 40))
                    .forEach(frame -> text.append("\n\tat ").append(frame));
        }
        return text.toString();
    }
}
