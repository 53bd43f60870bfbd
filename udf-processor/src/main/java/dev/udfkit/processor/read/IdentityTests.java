package dev.udfkit.processor.read;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.PrimitiveTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds {@code ==} and {@code !=} between objects. A processor's trees have no types yet, so it goes by their form. */
final class IdentityTests extends TreeScanner<@Nullable Void, @Nullable Void> {
    private static final Set<String> COUNTS = Set.of("size", "length");

    private final List<BinaryTree> tests = new ArrayList<>();

    /** For each variable's name, whether all its declarations are primitive. */
    private final Map<String, Boolean> primitive = new HashMap<>();

    private IdentityTests() {}

    static boolean mayOccurIn(MethodTree method) {
        IdentityTests found = new IdentityTests();
        found.scan(method, null);
        return found.tests.stream()
                .anyMatch(test ->
                        found.mayBeElement(test.getLeftOperand()) && found.mayBeElement(test.getRightOperand()));
    }

    @Override
    public @Nullable Void visitBinary(BinaryTree test, @Nullable Void unused) {
        if (test.getKind() == Tree.Kind.EQUAL_TO || test.getKind() == Tree.Kind.NOT_EQUAL_TO) {
            tests.add(test);
        }
        return super.visitBinary(test, null);
    }

    @Override
    public @Nullable Void visitVariable(VariableTree variable, @Nullable Void unused) {
        primitive.merge(
                variable.getName().toString(), variable.getType() instanceof PrimitiveTypeTree, Boolean::logicalAnd);
        return super.visitVariable(variable, null);
    }

    private boolean mayBeElement(ExpressionTree operand) {
        if (operand instanceof ParenthesizedTree inner) {
            return mayBeElement(inner.getExpression());
        }
        if (operand instanceof IdentifierTree variable) {
            return !primitive.getOrDefault(variable.getName().toString(), false);
        }
        if (operand instanceof MethodInvocationTree call && call.getMethodSelect() instanceof MemberSelectTree member) {
            return !COUNTS.contains(member.getIdentifier().toString());
        }
        return !(operand instanceof LiteralTree || operand instanceof BinaryTree);
    }
}
