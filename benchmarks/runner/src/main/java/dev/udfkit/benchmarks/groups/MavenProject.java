package dev.udfkit.benchmarks.groups;

import dev.udfkit.compatibility.Checkout;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine;

/** A project that runs {@code udf:sql} as this checkout built it, with nothing installed in the user's repository. */
final class MavenProject {
    private static final Map<String, String> FOLDERS_BY_ARTIFACT = Map.of(
            "udf-annotations", "udf-annotations",
            "udf-runtime", "udf-runtime",
            "udf-index", "udf-index",
            "udf-engine", "engine",
            "udf-test-harness", "udf-test-harness",
            "udf-verifier", "udf-verifier",
            "udf-maven-plugin", "udf-maven-plugin",
            "udf-cli", "cli");
    private static final String POM = """
            <project>
              <modelVersion>4.0.0</modelVersion>
              <groupId>example</groupId><artifactId>scaling</artifactId><version>1</version>
            </project>
            """;

    private final Path folder;
    private final Path repository;
    private final String version;

    MavenProject(Path folder) throws IOException, URISyntaxException {
        this.folder = folder;
        repository = folder.resolve("repository");
        version = Files.readString(Checkout.resolve("pom.xml")).split("</?version>", 3)[1];
        Files.writeString(folder.resolve("pom.xml"), POM);
        Path usual = usualRepository();
        linkAllBut("dev", usual, repository);
        linkAllBut("udfkit", usual.resolve("dev"), repository.resolve("dev"));
        install("udfkit", "pom", Checkout.resolve("pom.xml"));
        for (Map.Entry<String, String> module : FOLDERS_BY_ARTIFACT.entrySet()) {
            Path sources = Checkout.resolve(module.getValue());
            install(module.getKey(), "pom", sources.resolve("pom.xml"));
            install(module.getKey(), "jar", sources.resolve("target/" + module.getKey() + "-" + version + ".jar"));
        }
    }

    /** Above info/picocli/picocli/VERSION/picocli.jar. */
    private static Path usualRepository() throws URISyntaxException {
        Path jar = Path.of(CommandLine.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        return jar.resolveSibling("../../../..").normalize();
    }

    private static void linkAllBut(String name, Path from, Path to) throws IOException {
        Files.createDirectories(to);
        try (Stream<Path> entries = Files.exists(from) ? Files.list(from) : Stream.empty()) {
            for (Path entry : entries.filter(path -> !path.endsWith(name)).toList()) {
                Files.createSymbolicLink(to.resolve(entry.getFileName()), entry);
            }
        }
    }

    private void install(String artifact, String extension, Path file) throws IOException {
        Path place = Files.createDirectories(repository.resolve("dev/udfkit/" + artifact + "/" + version));
        Files.copy(file, place.resolve(artifact + "-" + version + "." + extension));
    }

    /** The options are for the JVM that the goal starts. Maven's own gets them too, but logs nothing. */
    ProcessBuilder sql(Path script, String argument, String jvmOptions) {
        ProcessBuilder maven = new ProcessBuilder(List.of(
                "mvn",
                "-B",
                "-q",
                "--no-snapshot-updates",
                "-Dmaven.repo.local=" + repository,
                "dev.udfkit:udf-maven-plugin:" + version + ":sql",
                "-Dudf.jar=" + Checkout.resolve("benchmarks/functions/target/udf-benchmark-functions.jar"),
                "-Dudf.script=" + script,
                "-Dudf.arguments=" + argument));
        maven.environment().put("JAVA_TOOL_OPTIONS", jvmOptions);
        maven.environment().put("MAVEN_OPTS", "-Xlog:disable");
        return maven.directory(folder.toFile());
    }
}
