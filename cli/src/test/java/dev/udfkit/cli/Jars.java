package dev.udfkit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.udfkit.index.FunctionEntry;
import dev.udfkit.index.FunctionIndex;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import javax.tools.ToolProvider;

final class Jars {
    private Jars() {}

    /** Builds, or rebuilds, a jar whose function {@code greet} puts a greeting before a name. */
    static Path greeting(Path folder, String greeting) throws IOException {
        Path source = Files.writeString(
                folder.resolve("Greet.java"),
                "public class Greet extends org.apache.hadoop.hive.ql.exec.UDF {"
                        + " public String evaluate(String name) { return \"" + greeting + " \" + name; } }");
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                OutputStream.nullOutputStream(),
                                "-proc:none",
                                "--release=17",
                                source.toString()))
                .isZero();
        FunctionEntry entry = new FunctionEntry(
                "greet", List.of(), FunctionEntry.Kind.SCALAR, "Greet", "Greet", "", List.of(), List.of());
        Path jar = folder.resolve("greet.jar");
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
            out.putNextEntry(new JarEntry("Greet.class"));
            Files.copy(folder.resolve("Greet.class"), out);
            out.putNextEntry(new JarEntry(FunctionIndex.RESOURCE));
            out.write(FunctionIndex.of(List.of(entry)).toJson().getBytes(UTF_8));
        }
        return jar;
    }
}
