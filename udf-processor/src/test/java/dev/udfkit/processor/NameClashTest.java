package dev.udfkit.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Gives an author's classes, type variables and parameters the names that generated code has in scope. */
class NameClashTest {
    private static final List<String> NAMES = List.of("""
            Mode AggregationBuffer AbstractAggregationBuffer AggregationType DeferredObject DeferredJavaObject Stage
            Evaluator GenericEvaluator Vectorized OnColumn GenericUDF Object Exception Override SuppressWarnings Long Description
            Signature SqlTypes Reader Batch LongWritable LOG row batch arguments writer state value
            """.strip().split("\\s+"));

    /** A class of the name is an aggregate, an owner of functions and a struct. A variable has the name too. */
    private static final String SOURCE = """
            @AggregateFunction("gather$id")
            class $name {
                long n;
                @Input void add(@Nullable java.lang.Long $name) { n++; }
                @Combine void merge($name other) { n += other.n; }
                @Output $name result() { return this; }
                @ScalarFunction("flat$id") static long flat(long $name) { return $name; }
                @ScalarFunction("same$id") static $name same($name $name) { return $name; }
            }
            @AggregateFunction("last$id")
            class Last$id<$name> {
                $name last;
                @Input <$name> void add($name ignored, $name other) {}
                @Input void add($name value) { last = value; }
                @Combine void merge(Last$id<$name> other) { last = other.last; }
                @Output boolean result() { return last == null; }
                @TableFunction("each$id") <$name> java.util.List<$name> each($name[] all) { return java.util.List.of(all); }
            }
            """;

    @ParameterizedTest
    @CsvSource({"'', false", "package demo;, false", "'', true"})
    void compiles(String header, boolean eclipse, @TempDir Path folder) throws IOException {
        StringBuilder source = new StringBuilder(header + "import dev.udfkit.annotation.*;\n");
        for (int i = 0; i < NAMES.size(); i++) {
            source.append(SOURCE.replace("$name", NAMES.get(i)).replace("$id", String.valueOf(i)));
        }
        source.append("""
                interface Named {
                    @ScalarFunction(value = "a", className = "OnColumnColumn") static int a(int x, int y) { return x; }
                }
                """);
        List<Path> files = List.of(Files.writeString(folder.resolve("All.java"), source));
        Project project = new Project(folder);

        if (eclipse) {
            project.buildWithEclipse(files);
        } else {
            assertThat(project.compile(files, "-Xlint:-auxiliaryclass")).isEmpty();
        }

        assertThat(project.index().functions()).hasSize(5 * NAMES.size() + 1);
    }
}
