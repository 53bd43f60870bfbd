package dev.udfkit.verifier.engine;

import java.util.List;

/**
 * A jar on an engine's class path. Its packages are known ahead, so it is fetched only if a function needs it.
 *
 * @param classifier empty for none
 * @param packages each cut as {@link #packageKey} cuts it
 */
public record Library(String group, String artifact, String version, String classifier, List<String> packages) {
    private static final int PACKAGE_DEPTH = 5;

    static Library parse(String line) {
        List<String> words = List.of(line.split(" ", -1));
        String[] id = words.get(0).split(":", -1);
        return new Library(id[0], id[1], id[2], id.length > 3 ? id[3] : "", words.subList(1, words.size()));
    }

    /** The package of a class in internal form, cut to its first five names. */
    public static String packageKey(String className) {
        int end = 0;
        for (int depth = 0; depth < PACKAGE_DEPTH && className.indexOf('/', end + 1) > 0; depth++) {
            end = className.indexOf('/', end + 1);
        }
        return className.substring(0, end).replace('/', '.');
    }

    /** Whether it has a package that a class of this internal name could be in. */
    public boolean mayHold(String className) {
        return packages.contains(packageKey(className));
    }

    /** In the form that Maven's resolver takes. */
    public String coordinates() {
        return String.join(":", group, artifact, classifier.isEmpty() ? "jar" : "jar:" + classifier, version);
    }

    @Override
    public String toString() {
        return group + ":" + artifact + ":" + version;
    }
}
