package dev.udfkit.harness.bytecode;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/** Of the ASCII letters only I changes case by locale, so text that is merely matched with words that lack it is safe. */
final class CaseChanges {
    private record Use(Site site, List<? extends SourceValue> operands) {}

    private CaseChanges() {}

    /** Takes a call of {@code toLowerCase} or {@code toUpperCase}. */
    static boolean isHarmless(Site change, ClassFiles classes) {
        try {
            return uses(change).stream().allMatch(use -> isHarmless(use, change, classes));
        } catch (AnalyzerException unverifiable) {
            return false;
        }
    }

    private static boolean isHarmless(Use use, Site change, ClassFiles classes) {
        String target = use.site.target();
        // A switch on a string takes its hash, and then calls equals.
        if (target.startsWith("java/lang/String.hashCode") || use.site.onlyFeedsAMessage()) {
            return true;
        }
        if (target.startsWith("java/lang/String.equals(")) {
            return use.operands.stream()
                    .flatMap(operand -> operand.insns.stream())
                    .filter(source -> !source.equals(change.instruction()))
                    .allMatch(source -> word(new Site(change.in(), source))
                            .filter(CaseChanges::isSafe)
                            .isPresent());
        }
        return use.site.instruction() instanceof MethodInsnNode call
                && call.name.equals("valueOf")
                && classes.outline(call.owner)
                        .filter(type -> (type.access & Opcodes.ACC_ENUM) != 0)
                        .filter(type -> type.fields.stream()
                                .filter(field -> (field.access & Opcodes.ACC_ENUM) != 0)
                                .allMatch(field -> isSafe(field.name)))
                        .isPresent();
    }

    /** A string constant, or the name of an enum's constant. */
    private static Optional<String> word(Site source) {
        if (!source.target().endsWith(".name()Ljava/lang/String;")) {
            return source.text();
        }
        return source.before()
                .map(Site::instruction)
                .filter(instruction -> instruction.getOpcode() >= 0)
                .findFirst()
                .filter(instruction -> instruction.getOpcode() == Opcodes.GETSTATIC)
                .map(constant -> ((FieldInsnNode) constant).name);
    }

    private static boolean isSafe(String word) {
        return word.toLowerCase(Locale.ROOT).chars().allMatch(letter -> letter < 128 && letter != 'i');
    }

    /** The instructions that take the call's result, directly or through local variables. */
    private static List<Use> uses(Site change) throws AnalyzerException {
        List<Use> uses = new ArrayList<>();
        SourceInterpreter tracker = new SourceInterpreter(Opcodes.ASM9) {
            @Override
            public SourceValue copyOperation(AbstractInsnNode instruction, SourceValue value) {
                return value.insns.contains(change.instruction()) ? value : super.copyOperation(instruction, value);
            }

            @Override
            public SourceValue unaryOperation(AbstractInsnNode instruction, SourceValue value) {
                note(instruction, List.of(value));
                return super.unaryOperation(instruction, value);
            }

            @Override
            public SourceValue binaryOperation(AbstractInsnNode instruction, SourceValue first, SourceValue second) {
                note(instruction, List.of(first, second));
                return super.binaryOperation(instruction, first, second);
            }

            @Override
            public SourceValue ternaryOperation(
                    AbstractInsnNode instruction, SourceValue array, SourceValue index, SourceValue element) {
                note(instruction, List.of(element));
                return super.ternaryOperation(instruction, array, index, element);
            }

            @Override
            public SourceValue naryOperation(AbstractInsnNode instruction, List<? extends SourceValue> values) {
                note(instruction, values);
                return super.naryOperation(instruction, values);
            }

            private void note(AbstractInsnNode instruction, List<? extends SourceValue> operands) {
                if (operands.stream().anyMatch(operand -> operand.insns.contains(change.instruction()))) {
                    uses.add(new Use(new Site(change.in(), instruction), operands));
                }
            }
        };
        new Analyzer<>(tracker).analyze(change.in().owner().name, change.in().method());
        return uses;
    }
}
