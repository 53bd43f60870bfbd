package dev.udfkit.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.udfkit.index.FunctionEntry;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.Description;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HostileTextTest {
    @Test
    void textStaysText(@TempDir Path folder) throws IOException, ClassNotFoundException {
        Project project = new Project(folder);
        project.build(
                project.source("A$B", """
                public class A$B {
                    public record 行(String 名字, int $n) {}

                    /**
                     * "Quotes", 'quotes', *&#47;, $L $$ ${x}, C:\\\\users, 中文 and {@code a<b && {c}}; List<T> &lt;p&gt;.
                     *
                     * <pre>{@code
                     *   two
                     *     lines}</pre>
                     *
                     * @param arguments see {@link String#length() the length} and {@link Math#abs(int)}
                     */
                    @ScalarFunction("odd")
                    @Example(call = "odd('\\"*/ $S \\\\u0022 \\u2028 😀\\n')", result = "\\0\\t\\\\")
                    static 行 $f(String arguments, int e, int row, long result, int SqlTypes, int demo, int $x) {
                        return null;
                    }

                    public enum Binding { A }

                    @ScalarFunction("clash")
                    static Column clash(Binding batch, Signature rows) { return null; }
                }
                """),
                project.source("Column", "enum Column { A }"),
                project.source("Signature", "enum Signature { A }"));

        String summary = "\"Quotes\", 'quotes', */, $L $$ ${x}, C:\\\\users, 中文 and a<b && {c}; List<T> <p>.";
        String call = "odd('\"*/ $S \\u0022 \u2028 😀\n')";
        FunctionEntry entry = project.index().functions().get(1);
        assertThat(entry.description()).isEqualTo(summary + "\n\n   two\n     lines");
        assertThat(entry.examples()).containsExactly(new FunctionEntry.Example(call, List.of("\0\t\\"), null));
        assertThat(entry.signatures().get(0).parameters().get(0).description())
                .isEqualTo("see the length and Math.abs(int)");
        assertThat(project.read("demo/OddUdf.java")).isASCII();
        try (URLClassLoader loader = project.loader()) {
            Description description = loader.loadClass("demo.OddUdf").getAnnotation(Description.class);
            assertThat(description.value()).endsWith(summary);
            assertThat(description.extended()).contains(call, "\0\t\\");
        }
    }

    @Test
    void javadocMayBeLongerThanAClassFileString(@TempDir Path folder) throws IOException {
        Project project = new Project(folder);
        String text = "文".repeat(70_000);

        project.build(project.source(
                "A", "class A { /** " + text + " */ @ScalarFunction(\"f\") static int f() { return 1; } }"));

        assertThat(project.index().functions().get(0).description()).isEqualTo(text);
    }
}
