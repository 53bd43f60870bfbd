package dev.udfkit.verifier.behaviour;

import dev.udfkit.verifier.jar.JarFunction;
import java.nio.file.Path;
import java.util.List;

/**
 * A function that links on the bundled engine and is safe to call.
 *
 * @param jars its own jar first
 * @param looksUpResources whether its code finds a resource in a way that may fail
 */
public record Subject(JarFunction function, List<Path> jars, boolean looksUpResources) {
    Task task() {
        return Task.load(
                function,
                jars.stream().map(jar -> jar.toAbsolutePath().toString()).toList());
    }
}
