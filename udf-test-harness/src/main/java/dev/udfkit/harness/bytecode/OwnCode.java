package dev.udfkit.harness.bytecode;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;

/** The reachable part of what a function's author wrote, without the engine and libraries. */
public final class OwnCode {
    private final Authorship authorship;
    private final ClassLoader loader;
    private final List<Reached> methods;
    private final List<Site> calls;
    private final Map<String, Boolean> answers = new ConcurrentHashMap<>();

    public OwnCode(Class<?> function) {
        String name = Type.getInternalName(function);
        this.authorship = new Authorship(name);
        this.loader = function.getClassLoader();
        this.methods = CallGraph.from(ClassFiles.of(loader), name, authorship::isOwn);
        this.calls = sites().filter(site -> !site.target().isEmpty()).toList();
    }

    /** Whether it calls a method whose {@code owner.name(descriptor)} starts with a match of the expression. */
    public boolean calls(String regex) {
        return answers.computeIfAbsent(regex, _ -> callsTo(regex).findAny().isPresent());
    }

    /** The innermost line of the author's code that an exception passed through. */
    public Optional<StackTraceElement> blame(Throwable thrown) {
        return Arrays.stream(thrown.getStackTrace())
                .filter(frame -> methods.stream()
                        .anyMatch(each ->
                                each.owner().name.equals(frame.getClassName().replace('.', '/'))))
                .findFirst();
    }

    /** Its string constants, apart from those in messages, in order. */
    public List<String> strings() {
        return sites().flatMap(site -> site.text().filter(text -> !site.onlyFeedsAMessage()).stream())
                .distinct()
                .toList();
    }

    /** All its string constants, messages too. */
    public Stream<String> texts() {
        return sites().flatMap(site -> site.text().stream());
    }

    /** Its numeric constants, in order. */
    public List<Number> numbers() {
        return sites().map(Site::instruction)
                .<Number>mapMulti((instruction, out) -> {
                    if (instruction instanceof IntInsnNode push && push.getOpcode() != Opcodes.NEWARRAY) {
                        out.accept(push.operand);
                    } else if (instruction instanceof LdcInsnNode constant && constant.cst instanceof Number number) {
                        out.accept(number);
                    }
                })
                .distinct()
                .toList();
    }

    Stream<Site> callsTo(String regex) {
        Pattern pattern = Pattern.compile(regex);
        return calls.stream().filter(site -> site.calls(pattern));
    }

    Stream<Site> sites() {
        return methods.stream().flatMap(Reached::sites);
    }

    List<Reached> methods() {
        return methods;
    }

    boolean owns(String internalName) {
        return authorship.isOwn(internalName);
    }

    ClassLoader loader() {
        return loader;
    }
}
