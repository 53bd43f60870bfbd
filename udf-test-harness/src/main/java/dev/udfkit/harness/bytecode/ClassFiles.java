package dev.udfkit.harness.bytecode;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.ref.WeakReference;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/** Parsed class files, by internal name. */
public final class ClassFiles {
    private static final Map<ClassLoader, ClassFiles> BY_LOADER = Collections.synchronizedMap(new WeakHashMap<>());

    private final Function<String, byte @Nullable []> lookup;
    private final Map<String, Optional<ClassNode>> whole = new ConcurrentHashMap<>();
    private final Map<String, Optional<ClassNode>> outlines = new ConcurrentHashMap<>();

    /** The lookup takes a name such as {@code com/example/Clip}, and gives null for a class that it lacks. */
    public ClassFiles(Function<String, byte @Nullable []> lookup) {
        this.lookup = lookup;
    }

    public static ClassFiles of(ClassLoader loader) {
        WeakReference<ClassLoader> weak = new WeakReference<>(loader);
        return BY_LOADER.computeIfAbsent(loader, _ -> new ClassFiles(name -> read(weak.get(), name)));
    }

    private static byte @Nullable [] read(@Nullable ClassLoader loader, String name) {
        try (InputStream in = loader == null ? null : loader.getResourceAsStream(name + ".class")) {
            return in == null ? null : in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read the class " + name, e);
        }
    }

    Optional<ClassNode> withCode(String name) {
        return whole.computeIfAbsent(name, _ -> parse(name, ClassReader.SKIP_FRAMES));
    }

    Optional<ClassNode> outline(String name) {
        return outlines.computeIfAbsent(name, _ -> parse(name, ClassReader.SKIP_CODE));
    }

    private Optional<ClassNode> parse(String name, int options) {
        byte[] bytes = name.startsWith("java/") ? read(ClassLoader.getPlatformClassLoader(), name) : lookup.apply(name);
        if (bytes == null) {
            return Optional.empty();
        }
        ClassNode node = new ClassNode();
        new ClassReader(bytes).accept(node, options);
        return Optional.of(node);
    }
}
