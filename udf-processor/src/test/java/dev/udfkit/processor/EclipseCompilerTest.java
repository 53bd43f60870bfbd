package dev.udfkit.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.udfkit.index.FunctionEntry;
import dev.udfkit.index.FunctionIndex;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(Fixtures.Resolver.class)
class EclipseCompilerTest {
    @Test
    void writesWhatJavacWrites(Fixtures fixtures, @TempDir Path folder) throws IOException {
        Project eclipse = new Project(folder);
        List<String> arguments = new ArrayList<>(List.of(
                "-17",
                "-nowarn",
                "-encoding",
                "UTF-8",
                "-cp",
                eclipse.classPath(),
                "-processor",
                UdfProcessor.class.getName(),
                "-d",
                eclipse.classes().toString(),
                "-s",
                eclipse.classes().toString()));
        Fixtures.sources().forEach(source -> arguments.add(source.toString()));
        StringWriter messages = new StringWriter();
        PrintWriter out = new PrintWriter(messages);

        boolean compiled = BatchCompiler.compile(arguments.toArray(String[]::new), out, out, null);

        assertThat(compiled).as("%s", messages).isTrue();
        Project javac = fixtures.project();
        assertThat(eclipse.read(FunctionIndex.RESOURCE)).isEqualTo(javac.read(FunctionIndex.RESOURCE));
        for (FunctionEntry function : javac.index().functions()) {
            String file = function.className().replace('.', '/');
            assertThat(eclipse.read(file + ".java")).isEqualTo(javac.read(file + ".java"));
            assertThat(eclipse.classes().resolve(file + ".class")).exists();
        }
    }
}
