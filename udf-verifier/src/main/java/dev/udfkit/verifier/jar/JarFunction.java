package dev.udfkit.verifier.jar;

import dev.udfkit.index.FunctionEntry;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A function class of a jar.
 *
 * @param className its binary name
 * @param base null if a missing superclass hides it
 * @param names its SQL names, from the index, the jar's scripts or {@code @Description}; empty if nothing names it
 * @param entries what the index says of it
 * @param location where its source is
 */
public record JarFunction(
        String className, @Nullable BaseClass base, List<String> names, List<FunctionEntry> entries, String location) {

    public String internalName() {
        return ClassFiles.internalName(className);
    }

    public List<FunctionEntry.Example> examples() {
        return entries.stream().flatMap(entry -> entry.examples().stream()).toList();
    }
}
