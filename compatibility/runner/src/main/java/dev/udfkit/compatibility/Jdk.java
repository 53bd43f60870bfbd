package dev.udfkit.compatibility;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;

/** The range of Java versions that an engine runs on. */
public enum Jdk {
    JAVA_8(8, 8),
    JAVA_17(17, 21),
    JAVA_21(21, 25);

    private static final Path SYSTEM_JDKS = Path.of("/usr/lib/jvm");

    private final int oldest;
    private final int newest;

    Jdk(int oldest, int newest) {
        this.oldest = oldest;
        this.newest = newest;
    }

    /** The {@code java} of {@code JAVA8_HOME} or its like, of an installed JDK that fits, or of one from conda-forge. */
    public Path java() throws IOException, InterruptedException {
        String variable = "JAVA" + oldest + "_HOME";
        String chosen = System.getenv(variable);
        if (chosen != null) {
            return Path.of(chosen, "bin", "java");
        }
        for (Path home : installed()) {
            int version = versionOf(home);
            if (version >= oldest && version <= newest) {
                return home.resolve("bin/java");
            }
        }
        Path home = Path.of(System.getProperty("user.home"), ".cache", "udfkit", "jdk" + oldest);
        if (!Files.exists(home.resolve("bin/java"))) {
            System.err.println("Installing JDK " + oldest + " in " + home);
            try {
                Checkout.run(new ProcessBuilder(
                        "micromamba", "create", "-y", "-p", home.toString(), "-c", "conda-forge", "openjdk=" + oldest));
            } catch (IOException e) {
                throw new IOException("Set " + variable + " to a JDK " + oldest + ", since " + e.getMessage(), e);
            }
        }
        return home.resolve("bin/java");
    }

    private static List<Path> installed() throws IOException {
        List<Path> homes = new ArrayList<>(List.of(Path.of(System.getProperty("java.home"))));
        if (Files.isDirectory(SYSTEM_JDKS)) {
            try (Stream<Path> folders = Files.list(SYSTEM_JDKS)) {
                folders.sorted().forEach(homes::add);
            }
        }
        homes.removeIf(home -> !Files.exists(home.resolve("release")));
        return homes;
    }

    private static int versionOf(Path home) throws IOException {
        Properties release = new Properties();
        try (InputStream in = Files.newInputStream(home.resolve("release"))) {
            release.load(in);
        }
        return Integer.parseInt(release.getProperty("JAVA_VERSION", "0").replaceAll("^\"?(1\\.)?(\\d+).*", "$2"));
    }
}
