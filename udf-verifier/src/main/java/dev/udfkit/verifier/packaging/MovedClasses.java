package dev.udfkit.verifier.packaging;

import dev.udfkit.verifier.jar.Archive;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds where shading put a class. */
public final class MovedClasses {
    private final Map<String, List<String>> byTail;

    public MovedClasses(Archive archive) {
        byTail = archive.classNames().stream().collect(Collectors.groupingBy(MovedClasses::tail));
    }

    /** A relocation replaces the start of a package, so a moved class keeps at least its last package and its name. */
    public @Nullable String newNameOf(String name) {
        List<String> candidates = name.contains("/") ? byTail.getOrDefault(tail(name), List.of()) : List.of();
        return candidates.stream()
                .filter(candidate -> candidate.endsWith("/" + name))
                .findFirst()
                .orElse(candidates.size() == 1 ? candidates.get(0) : null);
    }

    private static String tail(String name) {
        return name.substring(name.lastIndexOf('/', name.lastIndexOf('/') - 1) + 1);
    }
}
