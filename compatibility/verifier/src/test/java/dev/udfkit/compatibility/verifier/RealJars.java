package dev.udfkit.compatibility.verifier;

import dev.udfkit.compatibility.RealEngine;
import dev.udfkit.verifier.engine.Library;
import dev.udfkit.verifier.engine.LibraryResolver;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Gives the verifier the jars that a real engine runs on. */
record RealJars(List<Path> jars) implements LibraryResolver {
    static RealJars of(RealEngine engine) throws IOException, InterruptedException {
        return new RealJars(engine.jars());
    }

    @Override
    public Path resolve(Library library) throws IOException {
        String classifier = library.classifier().isEmpty() ? "" : "-" + library.classifier();
        Path file = Path.of(
                library.group().replace('.', '/'),
                library.artifact(),
                library.version(),
                library.artifact() + "-" + library.version() + classifier + ".jar");
        return jars.stream()
                .filter(jar -> jar.endsWith(file))
                .findFirst()
                .orElseThrow(
                        () -> new IOException("the real engine has no " + file + "; run udf-verifier/list-libraries"));
    }
}
