package dev.udfkit.benchmarks.groups;

import static java.util.stream.Collectors.joining;

import dev.udfkit.benchmarks.Bench;
import dev.udfkit.benchmarks.Contestants;
import dev.udfkit.benchmarks.Group;
import dev.udfkit.benchmarks.Race;
import dev.udfkit.benchmarks.report.Figure;
import dev.udfkit.benchmarks.report.Measure;
import dev.udfkit.compatibility.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the annotation processor adds to a compile. */
public final class Compiling implements Group {
    private static final int FUNCTIONS_IN_CLASS = 10;

    private static final List<String> METHODS = List.of(
            "@ScalarFunction(\"f%1$d\") public static long f%1$d(long a, int b) { return a * %1$d + b; }",
            "@ScalarFunction(\"f%1$d\") public static String f%1$d(String text) { return text + %1$d; }",
            "@ScalarFunction(\"f%1$d\") public static LocalDate f%1$d(LocalDate day, int n) { return day.plusDays(n); }",
            "@ScalarFunction(\"f%1$d\") public static int f%1$d(List<String> words) { return words.size(); }",
            "@TableFunction(\"f%1$d\") public static void f%1$d(int n, Consumer<Integer> out) { out.accept(n); }");

    @Override
    public String name() {
        return "compile";
    }

    @Override
    public String title() {
        return "Compiling";
    }

    @Override
    public List<Figure> run(Bench bench) throws Exception {
        int classes = bench.scaled(50);
        Project project = Project.write(bench.folder().resolve("full"), classes);
        List<Measure> times = new Race()
                .add("udfkit", project::compileWithProcessor)
                .add("`javac` on the same and the generated sources", project::compilePlainly)
                .run(0, bench.scaled(2));
        Project tenth = Project.write(bench.folder().resolve("tenth"), Math.max(1, classes / 10));
        Measure usual =
                new Race().add("udfkit", tenth::compileWithProcessor).run(0, 1).get(0);
        return List.of(
                Figure.ofTimes("Compiling 500 annotated functions", times, 0.5),
                Scaling.growth("Compiling 500 functions, against 50", usual, times.get(0)));
    }

    private record Project(Path sources, Path generated, Path folder) {
        static Project write(Path folder, int classes) throws IOException {
            Path sources = Files.createDirectories(folder.resolve("sources"));
            for (int c = 0; c < classes; c++) {
                String methods = IntStream.range(c * FUNCTIONS_IN_CLASS, (c + 1) * FUNCTIONS_IN_CLASS)
                        .mapToObj(f -> "/** Does one thing. */\n"
                                + METHODS.get(f % METHODS.size()).formatted(f))
                        .collect(joining("\n"));
                Files.writeString(sources.resolve("Functions" + c + ".java"), """
                        package many;
                        import dev.udfkit.annotation.*;
                        import java.time.LocalDate;
                        import java.util.List;
                        import java.util.function.Consumer;
                        public final class Functions%d {
                        %s
                        }
                        """.formatted(c, methods));
            }
            return new Project(sources, folder.resolve("generated"), folder);
        }

        /** Leaves the generated sources for {@link #compilePlainly}. */
        List<Path> compileWithProcessor() throws IOException, InterruptedException {
            List<Path> processor = Contestants.classPath().stream()
                    .filter(jar -> jar.getFileName()
                            .toString()
                            .matches("(udf-(processor|index|annotations)|javapoet|jackson)-.*"))
                    .toList();
            Files.createDirectories(generated);
            return javac(
                    List.of("-processorpath", Checkout.join(processor), "-s", generated.toString()), List.of(sources));
        }

        List<Path> compilePlainly() throws IOException, InterruptedException {
            return javac(List.of("-proc:none"), List.of(sources, generated));
        }

        /** Returns the names of the class files. */
        private List<Path> javac(List<String> options, List<Path> roots) throws IOException, InterruptedException {
            Path classes = Files.createTempDirectory(folder, "classes");
            String classPath = Files.readString(Checkout.resolve("benchmarks/functions/target/classpath"))
                    .strip();
            List<String> command = new ArrayList<>(
                    List.of(Contestants.jdkTool("javac").toString(), "-d", classes.toString(), "-cp", classPath));
            command.addAll(options);
            for (Path root : roots) {
                filesIn(root, ".java").forEach(file -> command.add(file.toString()));
            }
            Checkout.run(new ProcessBuilder(command));
            return filesIn(classes, ".class").stream().map(classes::relativize).toList();
        }

        private static List<Path> filesIn(Path root, String ending) throws IOException {
            try (Stream<Path> files = Files.walk(root)) {
                return files.filter(file -> file.toString().endsWith(ending))
                        .sorted()
                        .toList();
            }
        }
    }
}
