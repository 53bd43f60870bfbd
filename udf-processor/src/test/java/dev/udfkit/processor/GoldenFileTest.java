package dev.udfkit.processor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;

/** Keeps samples of the output under review. Run with {@code -Dgolden.update} to accept a change. */
class GoldenFileTest {
    private static final Path GOLDEN = Path.of("src/test/resources/golden/expected");

    @Test
    void writesTheseFilesAsJava8() throws IOException {
        Compilation compilation = Compiler.javac()
                .withProcessors(new UdfProcessor())
                .withOptions("--release", "8", "-Xlint:all,-processing,-options,-classfile,-path", "-Werror")
                .compile(JavaFileObjects.forResource("golden/Samples.java"));
        assertThat(compilation.diagnostics()).isEmpty();
        List<String> names = new ArrayList<>();
        for (JavaFileObject file : compilation.generatedFiles()) {
            if (file.getKind() == JavaFileObject.Kind.CLASS) {
                continue;
            }
            String name = file.getName().replaceAll(".*/", "");
            names.add(name);
            String actual;
            try (InputStream in = file.openInputStream()) {
                actual = new String(in.readAllBytes(), UTF_8);
            }
            if (System.getProperty("golden.update") != null) {
                Files.writeString(GOLDEN.resolve(name), actual);
            }
            assertThat(actual).as(name).isEqualTo(Files.readString(GOLDEN.resolve(name)));
        }
        assertThat(names)
                .containsExactlyInAnyOrder(
                        "ScaleUdf.java", "MeanUdaf.java", "TokensUdtf.java", "index.json", "register.sql");
    }
}
