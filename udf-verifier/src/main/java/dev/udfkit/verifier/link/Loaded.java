package dev.udfkit.verifier.link;

import dev.udfkit.verifier.engine.EngineClasses;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.ClassNode;

/**
 * The copy of a class that an engine's JVM would load.
 *
 * @param node with code only for a class of the jar; null for one that exists but cannot be read here
 * @param supplied set for a class that comes from the engine
 */
public record Loaded(String name, Origin origin, @Nullable ClassNode node, EngineClasses.@Nullable Supplied supplied) {

    public enum Origin {
        JDK,
        ENGINE,
        JAR
    }

    public boolean isFromJar() {
        return origin == Origin.JAR;
    }
}
