package dev.udfkit.harness.bytecode;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * A method that a function can reach.
 *
 * @param onlyAtClassLoad whether every way to it passes through a static initialiser
 */
record Reached(ClassNode owner, MethodNode method, @Nullable Reached caller, boolean onlyAtClassLoad) {

    Stream<Site> sites() {
        return StreamSupport.stream(method.instructions.spliterator(), false).map(each -> new Site(this, each));
    }

    /** Whether this method, or one on the shortest way to it, meets the test. */
    boolean isCalledFrom(Predicate<MethodNode> test) {
        return test.test(method) || (caller != null && caller.isCalledFrom(test));
    }

    /** Whether the shortest way here starts in a constructor or a static initialiser, where no argument is known. */
    boolean precedesArguments() {
        return caller == null ? method.name.startsWith("<") : onlyAtClassLoad || caller.precedesArguments();
    }

    /** The calls that lead here, from the function's class. */
    List<String> path() {
        Deque<String> path = new ArrayDeque<>();
        for (Reached step = this; step != null; step = step.caller) {
            path.addFirst(step.owner.name.replace('/', '.') + "." + step.method.name);
        }
        return List.copyOf(path);
    }
}
