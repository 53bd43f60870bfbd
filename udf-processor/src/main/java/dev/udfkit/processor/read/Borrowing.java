package dev.udfkit.processor.read;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Name;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/**
 * Proves from a method's source that it only borrows an array, a list or a map: it reads from it during the call, and
 * lets no reference to it out. The runtime can then lend a reused array or a view, and the method cannot tell. Each
 * mention of the name must be of a known form, so whatever is in doubt gets a copy.
 */
final class Borrowing {
    private static final Set<String> VIEWED =
            Set.of("java.lang.Iterable", "java.util.Collection", "java.util.List", "java.util.Map");
    private static final Set<String> LOOKUPS = Set.of("size", "isEmpty", "get", "getOrDefault", "containsKey");
    private static final Set<String> SCANS = Set.of("contains", "containsValue", "indexOf", "lastIndexOf", "forEach");
    private static final Set<String> PARTS = Set.of("keySet", "values", "entrySet");
    private static final Set<String> ENTRY_READS = Set.of("getKey", "getValue");
    private static final Set<Tree.Kind> LOOPS =
            Set.of(Tree.Kind.FOR_LOOP, Tree.Kind.ENHANCED_FOR_LOOP, Tree.Kind.WHILE_LOOP, Tree.Kind.DO_WHILE_LOOP);

    private Borrowing() {}

    static boolean isProven(ProcessingEnvironment environment, ExecutableElement method, VariableElement parameter) {
        boolean array = parameter.asType().getKind() == TypeKind.ARRAY;
        if (!array && !VIEWED.contains(Scope.nameOf(parameter.asType()))) {
            return false;
        }
        Trees trees = Trees.instance(environment);
        TreePath path = trees.getPath(method);
        if (path == null || trees.getTree(method).getBody() == null) {
            return false;
        }
        TreePath body = new TreePath(path, trees.getTree(method).getBody());
        if (!array && IdentityTests.mayOccurIn(trees.getTree(method))) {
            // A view makes a new object each time that an element is read.
            return false;
        }
        return mentions(body, parameter.getSimpleName()).stream()
                .allMatch(use -> !isCaptured(use, body) && (array ? readsArray(use) : readsView(use)));
    }

    private static List<TreePath> mentions(TreePath scope, Name name) {
        List<TreePath> found = new ArrayList<>();
        new TreePathScanner<@Nullable Void, @Nullable Void>() {
            @Override
            public @Nullable Void visitIdentifier(IdentifierTree identifier, @Nullable Void unused) {
                if (identifier.getName().contentEquals(name)) {
                    found.add(getCurrentPath());
                }
                return null;
            }
        }.scan(scope, null);
        return found;
    }

    /** A lambda or a local class can outlive the call. */
    private static boolean isCaptured(TreePath use, TreePath scope) {
        for (TreePath around = use; !around.getLeaf().equals(scope.getLeaf()); around = around.getParentPath()) {
            if (around.getLeaf() instanceof LambdaExpressionTree || around.getLeaf() instanceof ClassTree) {
                return true;
            }
        }
        return false;
    }

    /** Storing into an element does no harm, since the next row fills them all. */
    private static boolean readsArray(TreePath use) {
        Tree parent = use.getParentPath().getLeaf();
        return parent instanceof ArrayAccessTree
                || (parent instanceof MemberSelectTree member
                        && member.getIdentifier().contentEquals("length"))
                || isLoopedOver(use)
                || isComparedWithNull(use);
    }

    /** A view converts an element each time it is read, so a loop inside a loop is better served by a copy. */
    private static boolean readsView(TreePath use) {
        String called = methodCalledOn(use);
        if (PARTS.contains(called)) {
            TreePath call = use.getParentPath().getParentPath();
            return isLoopedOver(call)
                    && loopsAround(use) == 1
                    && (!called.equals("entrySet") || onlyReadsEntries(call.getParentPath()));
        }
        if (SCANS.contains(called)) {
            return loopsAround(use) == 0;
        }
        return isComparedWithNull(use) || ((LOOKUPS.contains(called) || isLoopedOver(use)) && loopsAround(use) <= 1);
    }

    private static boolean onlyReadsEntries(TreePath loop) {
        Name entry = ((EnhancedForLoopTree) loop.getLeaf()).getVariable().getName();
        return mentions(loop, entry).stream()
                .allMatch(use -> !isCaptured(use, loop) && ENTRY_READS.contains(methodCalledOn(use)));
    }

    /** Empty if the use is not the receiver of a call. */
    private static String methodCalledOn(TreePath use) {
        TreePath parent = use.getParentPath();
        return parent.getLeaf() instanceof MemberSelectTree member
                        && parent.getParentPath().getLeaf() instanceof MethodInvocationTree call
                        && call.getMethodSelect().equals(member)
                ? member.getIdentifier().toString()
                : "";
    }

    private static boolean isLoopedOver(TreePath use) {
        return use.getParentPath().getLeaf() instanceof EnhancedForLoopTree loop
                && loop.getExpression().equals(use.getLeaf());
    }

    private static boolean isComparedWithNull(TreePath use) {
        return use.getParentPath().getLeaf() instanceof BinaryTree test
                && (test.getKind() == Tree.Kind.EQUAL_TO || test.getKind() == Tree.Kind.NOT_EQUAL_TO)
                && (test.getLeftOperand().getKind() == Tree.Kind.NULL_LITERAL
                        || test.getRightOperand().getKind() == Tree.Kind.NULL_LITERAL);
    }

    private static int loopsAround(TreePath use) {
        int loops = 0;
        for (Tree around : use) {
            loops += LOOPS.contains(around.getKind()) ? 1 : 0;
        }
        return loops;
    }
}
