package dev.udfkit.verifier.link;

import static dev.udfkit.verifier.jar.ClassFiles.is;

import dev.udfkit.verifier.jar.ClassFiles;
import dev.udfkit.verifier.link.Loaded.Origin;
import dev.udfkit.verifier.link.Miss.Kind;
import dev.udfkit.verifier.link.Reference.Use;
import dev.udfkit.verifier.link.World.Member;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** The JVM's checks on a class or member that does exist (JVMS 5.3.5, 5.4.3 and 5.4.4). */
final class LinkRules {
    private static final int NOT_INHERITED = Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE;

    private final World world;

    LinkRules(World world) {
        this.world = world;
    }

    /** What is wrong, if anything, with a reference from one class to a member that resolved. */
    @Nullable
    Kind checkUse(ClassNode from, Reference reference, ClassNode owner, Member member) {
        if (is(member.access(), Opcodes.ACC_STATIC) != (reference.use() == Use.STATIC)
                || (reference.isCall() && reference.onInterface() != is(owner.access, Opcodes.ACC_INTERFACE))) {
            return Kind.CHANGED;
        }
        if (world.originOf(member.owner()) != Origin.ENGINE) {
            return null;
        }
        // The engine's classes have another loader, so they share no package with the jar's.
        boolean classVisible = is(owner.access, Opcodes.ACC_PUBLIC) || world.originOf(owner) == Origin.JAR;
        boolean inherited = is(member.access(), Opcodes.ACC_PROTECTED)
                && world.hierarchy(from).names().contains(member.owner().name);
        return classVisible && (is(member.access(), Opcodes.ACC_PUBLIC) || inherited) ? null : Kind.NOT_ACCESSIBLE;
    }

    /** What stops a class from loading, given its supertypes as the engine has them. */
    void checkDeclaration(ClassNode type, BiConsumer<Kind, Reference> report) {
        if (ClassFiles.javaLevel(type) > world.engine().java()) {
            report.accept(Kind.TOO_NEW, Reference.toType(type.name, 0));
        }
        for (String name : ClassFiles.directSupertypes(type)) {
            ClassNode supertype = world.node(name);
            if (supertype != null
                    && (is(supertype.access, Opcodes.ACC_FINAL)
                            || is(supertype.access, Opcodes.ACC_INTERFACE) == name.equals(type.superName))) {
                report.accept(Kind.CHANGED, Reference.toType(name, 0));
            }
        }
        ClassNode parent = type.superName == null ? null : world.node(type.superName);
        for (MethodNode method : type.methods) {
            Member overridden = parent == null || is(method.access, NOT_INHERITED)
                    ? null
                    : world.resolve(parent, method.name, method.desc);
            if (overridden != null
                    && world.originOf(overridden.owner()) == Origin.ENGINE
                    && is(overridden.access(), Opcodes.ACC_FINAL)
                    && is(overridden.access(), Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED)) {
                report.accept(Kind.CHANGED, reference(overridden.owner(), method));
            }
        }
    }

    /** The engine's abstract methods that an instance of the class lacks. */
    void checkImplemented(ClassNode type, BiConsumer<Kind, Reference> report) {
        World.Hierarchy hierarchy = world.hierarchy(type);
        for (ClassNode supertype : hierarchy.types()) {
            if (hierarchy.complete() && world.originOf(supertype) == Origin.ENGINE) {
                supertype.methods.stream()
                        .filter(method -> is(method.access, Opcodes.ACC_ABSTRACT))
                        .filter(method -> world.select(type, method.name, method.desc) == null)
                        .forEach(method -> report.accept(Kind.NOT_IMPLEMENTED, reference(supertype, method)));
            }
        }
    }

    private static Reference reference(ClassNode owner, MethodNode method) {
        return new Reference(Use.VIRTUAL, owner.name, method.name, method.desc, false, 0);
    }
}
