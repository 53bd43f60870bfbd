package dev.udfkit.harness.bytecode;

import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** One instruction of a reachable method. */
record Site(Reached in, AbstractInsnNode instruction) {
    private static final Pattern LOGGING =
            Pattern.compile(".*/(Logger|Log|LogHelper|Reporter|Counter|Counters\\$Counter|PrintStream)\\..*");

    /** The target as {@code owner.name(descriptor)} if this is a call or a method reference, else empty. */
    String target() {
        if (instruction instanceof MethodInsnNode call) {
            return call.owner + "." + call.name + call.desc;
        }
        if (instruction instanceof InvokeDynamicInsnNode lambda
                && lambda.bsmArgs.length > 1
                && lambda.bsmArgs[1] instanceof Handle handle) {
            return handle.getOwner() + "." + handle.getName() + handle.getDesc();
        }
        return "";
    }

    boolean calls(Pattern pattern) {
        return pattern.matcher(target()).lookingAt();
    }

    boolean logs() {
        return calls(LOGGING);
    }

    /** The target as a Java programmer would name it. */
    String targetName() {
        String name = target().substring(0, target().indexOf('(')).replace('/', '.');
        return name.endsWith(".<init>") ? "new " + name.substring(0, name.lastIndexOf('.')) : name;
    }

    /** The string constant that is loaded here, if one is. */
    Optional<String> text() {
        return instruction instanceof LdcInsnNode constant && constant.cst instanceof String text
                ? Optional.of(text)
                : Optional.empty();
    }

    Stream<Site> before() {
        return Stream.iterate(instruction.getPrevious(), Objects::nonNull, AbstractInsnNode::getPrevious)
                .map(each -> new Site(in, each));
    }

    Stream<Site> after() {
        return Stream.iterate(instruction.getNext(), Objects::nonNull, AbstractInsnNode::getNext)
                .map(each -> new Site(in, each));
    }

    /** Whether what is computed here can only end up in an exception, a log or a plan's description. */
    boolean onlyFeedsAMessage() {
        return in.isCalledFrom(method -> method.name.matches("getDisplayString|toString"))
                || after().filter(site -> site.logs() || site.endsAnExpression())
                        .findFirst()
                        .filter(site -> site.logs() || site.instruction.getOpcode() == Opcodes.ATHROW)
                        .isPresent();
    }

    private boolean endsAnExpression() {
        int opcode = instruction.getOpcode();
        return (opcode >= Opcodes.ISTORE && opcode <= Opcodes.ASTORE)
                || (opcode >= Opcodes.IFEQ && opcode <= Opcodes.RETURN)
                || opcode == Opcodes.PUTSTATIC
                || opcode == Opcodes.PUTFIELD
                || opcode == Opcodes.POP
                || opcode == Opcodes.ATHROW
                || instruction instanceof JumpInsnNode;
    }

    Suspect suspect(String reason) {
        int line = before().filter(site -> site.instruction instanceof LineNumberNode)
                .map(site -> ((LineNumberNode) site.instruction).line)
                .findFirst()
                .orElse(-1);
        ClassNode owner = in.owner();
        return new Suspect(
                reason, new StackTraceElement(owner.name.replace('/', '.'), in.method().name, owner.sourceFile, line));
    }
}
