package dev.udfkit.engine.internals;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.AbstractMapOperator;

/**
 * For each file, a mapper tries every folder of its plan to find the one that holds the file, which takes time in the
 * square of the partitions. This looks up the file's own parents.
 */
public final class InputFolders {
    private InputFolders() {}

    static void install() {
        Redirects.method("org.apache.hadoop.hive.ql.exec.AbstractMapOperator", "getNominalPath", InputFolders.class);
    }

    public static Path getNominalPath(Object mapper, Path file) {
        return holding(
                file,
                ((AbstractMapOperator) mapper).getConf().getPathToAliases().keySet());
    }

    /** As in Hive, a path with no scheme matches any, and of folders within each other the plan's first is taken. */
    static Path holding(Path file, Set<Path> inputs) {
        Set<Path> parents = new HashSet<>();
        for (Path parent = file; parent != null; parent = parent.getParent()) {
            parents.add(parent);
            parents.add(bare(parent));
        }
        boolean hasScheme = file.toUri().getScheme() != null;
        List<Path> found = parents.stream().filter(inputs::contains).toList();
        if (hasScheme && found.size() == 1) {
            return found.get(0);
        }
        return inputs.stream()
                .filter(input -> parents.contains(hasScheme ? input : bare(input)))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("No input of the plan holds " + file));
    }

    private static Path bare(Path path) {
        return Path.getPathWithoutSchemeAndAuthority(path);
    }
}
