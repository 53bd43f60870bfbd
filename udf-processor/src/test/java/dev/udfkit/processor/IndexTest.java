package dev.udfkit.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.udfkit.index.FunctionIndex;
import dev.udfkit.processor.index.HiveWords;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.apache.hadoop.hive.ql.exec.FunctionRegistry;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

class IndexTest {
    private static final String HAND_WRITTEN =
            "public class %s extends org.apache.hadoop.hive.ql.udf.generic.GenericUDFUpper { static final long serialVersionUID = 1; }";

    private Project project;

    @BeforeEach
    void createProject(@TempDir Path folder) throws IOException {
        project = new Project(folder);
    }

    private Path function(String className, String sqlName, String javadoc) throws IOException {
        return project.source(
                className,
                "public class %s { /** %s */ @ScalarFunction(\"%s\") static int f() { return 1; } }"
                        .formatted(className, javadoc, sqlName));
    }

    private Stream<String> entries() throws IOException {
        return project.index().functions().stream().map(entry -> entry.name() + ": " + entry.description());
    }

    @Test
    void keepsTheOtherClassesWhenOneIsCompiledAgain() throws IOException {
        project.build(function("A", "one", "First."), function("B", "two", "Second."));
        project.build(function("B", "three", "Third."));

        assertThat(entries()).containsExactly("one: First.", "three: Third.");
        assertThat(project.read(FunctionIndex.REGISTER_SCRIPT).lines().skip(1))
                .containsExactly(
                        "CREATE TEMPORARY FUNCTION one AS 'demo.OneUdf';",
                        "CREATE TEMPORARY FUNCTION three AS 'demo.ThreeUdf';");
    }

    @Test
    void dropsWhatIsGone() throws IOException {
        project.build(
                function("A", "one", ""),
                function("B", "two", ""),
                project.source(
                        "C", "class C { static class D { @ScalarFunction(\"three\") static int f() { return 1; } } }"));
        Files.delete(project.classes().resolve("demo/A.class"));

        project.build(project.source("B", "class B {}"), project.source("C", "class C {}"));

        assertThat(entries()).isEmpty();
    }

    @Test
    void seesAClashWithAClassThatIsNotBeingCompiled() throws IOException {
        project.build(function("A", "one", "First."));

        assertThat(project.compile(List.of(function("B", "ONE", ""))))
                .singleElement()
                .asString()
                .contains("B.java", "The name one is already taken in demo.A");
        assertThat(entries()).containsExactly("one: First.");
    }

    @Test
    void writesNothingForAProjectWithNoFunctions() throws IOException {
        project.build(project.source("A", "class A {}"));

        assertThat(project.classes().resolve("META-INF")).doesNotExist();
    }

    @Test
    void listsHandWrittenFunctions() throws IOException {
        Files.writeString(project.classes().resolve("functions.hql"), """
                -- CREATE TEMPORARY FUNCTION retired AS 'demo.Unlisted';
                create function tools.`Shout` as "demo.Scripted" using jar 'x.jar';
                CREATE TEMPORARY FUNCTION theirs AS 'org.apache.hadoop.hive.ql.udf.UDFPI';
                """);
        project.build(
                project.source(
                        "Described",
                        "@org.apache.hadoop.hive.ql.exec.Description(name = \"yell, select\", value = \"_FUNC_(s) - Yells.\")"
                                + HAND_WRITTEN.formatted("Described")),
                project.source("Scripted", HAND_WRITTEN.formatted("Scripted")),
                project.source("Unlisted", HAND_WRITTEN.formatted("Unlisted")));
        project.build(function("A", "one", "First."));

        assertThat(entries()).containsExactly("one: First.", "shout: ", "yell: yell(s) - Yells.");
        assertThat(project.read(FunctionIndex.REGISTER_SCRIPT)).contains("FUNCTION `select` AS 'demo.Described';");
    }

    @Test
    void generatesTheClassThatAMetastoreAlreadyNames() throws IOException {
        project.build(project.source("A", """
                public class A {
                    @ScalarFunction(value = "one", className = "old.home.One") public static int f() { return 1; }
                }"""));

        assertThat(project.index().functions().get(0).className()).isEqualTo("old.home.One");
        assertThat(project.classes().resolve("old/home/One.class")).exists();
    }

    @Test
    void waitsForATypeThatIsGeneratedLater() throws IOException {
        Path user = project.source("A", """
                class A { @ScalarFunction("one") static Later f() { return new Later(1); } }""");

        assertThat(project.compile(
                        List.of(user), "-processor", UdfProcessor.class.getName() + "," + Late.class.getName()))
                .isEmpty();
        assertThat(project.index().functions().get(0).signatures().get(0).returnType())
                .isEqualTo("struct<n:int>");
    }

    @javax.annotation.processing.SupportedAnnotationTypes("*")
    public static final class Late extends AbstractProcessor {
        private boolean done;

        @Override
        public SourceVersion getSupportedSourceVersion() {
            return SourceVersion.latestSupported();
        }

        @Override
        public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
            if (!done) {
                done = true;
                try (var out =
                        processingEnv.getFiler().createSourceFile("demo.Later").openWriter()) {
                    out.write("package demo; record Later(int n) {}");
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
            return false;
        }
    }

    @Test
    @ExtendWith(Fixtures.Resolver.class)
    void knowsEveryBuiltInOfTheBundledHive(Fixtures fixtures) {
        assertThat(fixtures.sql("SHOW FUNCTIONS"))
                .filteredOn(name -> name.matches("\\w+")
                        && FunctionRegistry.getFunctionNames().contains(name))
                .hasSizeGreaterThan(300)
                .allMatch(HiveWords::isBuiltIn);
    }
}
