package dev.udfkit.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.udfkit.index.FunctionEntry;
import dev.udfkit.index.FunctionIndex;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(Fixtures.Resolver.class)
class EclipseCompilerTest {
    @Test
    void writesWhatJavacWrites(Fixtures fixtures, @TempDir Path folder) throws IOException {
        Project eclipse = new Project(folder);

        eclipse.buildWithEclipse(Fixtures.sources());

        Project javac = fixtures.project();
        assertThat(eclipse.read(FunctionIndex.RESOURCE)).isEqualTo(javac.read(FunctionIndex.RESOURCE));
        for (FunctionEntry function : javac.index().functions()) {
            String file = function.className().replace('.', '/');
            // Only javac shows the source that proves an argument to need no copy.
            assertThat(eclipse.read(file + ".java"))
                    .isEqualTo(javac.read(file + ".java").replace("binding.lender(", "binding.reader("));
            assertThat(eclipse.classes().resolve(file + ".class")).exists();
        }
    }
}
