package dev.udfkit.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import dev.udfkit.processor.read.Problem;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Each line under {@code mistakes/} that ends in a comment must get those messages, and no other line any. */
class DiagnosticsTest {
    private static final Pattern TAG = Pattern.compile("\\[udfkit:([a-z-]+)]");

    private static List<JavaFileObject> sources;
    private static Compilation compilation;

    @BeforeAll
    static void compile() {
        sources = Stream.of("Scalars", "Types", "Aggregates", "Names")
                .map(name -> JavaFileObjects.forResource("mistakes/" + name + ".java"))
                .toList();
        compilation = Compiler.javac().withProcessors(new UdfProcessor()).compile(sources);
    }

    @Test
    void reportsEveryMistakeOnItsLineInOneCompile() throws IOException {
        List<String> expected = new ArrayList<>();
        for (JavaFileObject source : sources) {
            List<String> lines = source.getCharContent(true).toString().lines().toList();
            for (int i = 0; i < lines.size(); i++) {
                int comment = lines.get(i).indexOf("// ");
                for (String tag : comment < 0
                        ? new String[0]
                        : lines.get(i).substring(comment + 3).split(" ", -1)) {
                    expected.add(place(source, i + 1, tag));
                }
            }
        }
        assertThat(compilation.diagnostics().stream()
                        .map(found -> place(found.getSource(), found.getLineNumber(), tagOf(found))))
                .containsExactlyInAnyOrderElementsOf(expected);
    }

    private static String place(JavaFileObject source, long line, String tag) {
        return source.getName().replaceAll(".*/", "") + ":" + line + " " + tag;
    }

    private static String tagOf(Diagnostic<?> diagnostic) {
        String message = diagnostic.getMessage(Locale.ROOT);
        return TAG.matcher(message)
                .results()
                .map(found -> found.group(1))
                .findFirst()
                .orElse(message);
    }

    @Test
    void theMistakesCoverTheCatalogue() {
        assertThat(compilation.diagnostics().stream()
                        .map(found -> tagOf(found).toUpperCase(Locale.ROOT).replace('-', '_')))
                .containsAll(EnumSet.complementOf(EnumSet.of(Problem.CANNOT_WRITE)).stream()
                        .map(Problem::name)
                        .toList());
    }

    @Test
    void warnsOnlyOfWhatStillWorks() {
        assertThat(compilation.warnings().stream().map(DiagnosticsTest::tagOf))
                .containsOnly("shadows-built-in", "never-closed");
    }

    @Test
    void saysWhereAndHowToFixIt() {
        assertThat(compilation.errors().stream().map(error -> error.getMessage(Locale.ROOT)))
                .contains(
                        "Unsupported type java.util.Date in the field Outer.inner.when. Use LocalDate or"
                                + " LocalDateTime. [udfkit:unsupported-type]",
                        "The aggregate NoCombine has no @Combine method. Add one, such as: void merge(NoCombine"
                                + " other) [udfkit:missing-method]");
    }
}
