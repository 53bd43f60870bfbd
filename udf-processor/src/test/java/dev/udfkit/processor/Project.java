package dev.udfkit.processor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.udfkit.index.FunctionIndex;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;

/** A project on disk, compiled as a build tool would. */
final class Project {
    private final Path sources;
    private final Path classes;

    Project(Path folder) throws IOException {
        sources = Files.createDirectories(folder.resolve("src"));
        classes = Files.createDirectories(folder.resolve("classes"));
    }

    Path classes() {
        return classes;
    }

    /** Writes a class of the package {@code demo}. */
    Path source(String className, String body) throws IOException {
        return Files.writeString(
                sources.resolve(className + ".java"), "package demo; import dev.udfkit.annotation.*;\n" + body);
    }

    String classPath() {
        return classes + File.pathSeparator + System.getProperty("java.class.path");
    }

    /** Compiles with every lint on, and gives the warnings and errors. */
    List<String> compile(List<Path> files, String... options) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        List<String> all = new ArrayList<>(List.of(
                "-Xlint:all,-processing,-path,-options,-classfile",
                "-implicit:none",
                "-sourcepath",
                "",
                "-cp",
                classPath(),
                "-d",
                classes.toString(),
                "-processor",
                UdfProcessor.class.getName()));
        all.addAll(List.of(options));
        try (StandardJavaFileManager manager = javac.getStandardFileManager(null, Locale.ROOT, UTF_8)) {
            javac.getTask(null, manager, diagnostics, all, null, manager.getJavaFileObjectsFromPaths(files))
                    .call();
        }
        return diagnostics.getDiagnostics().stream().map(Object::toString).toList();
    }

    /** Compiles with the Eclipse compiler, which must find no error. */
    void buildWithEclipse(List<Path> files) {
        List<String> arguments = new ArrayList<>(List.of("-25", "-nowarn", "-encoding", "UTF-8", "-cp", classPath()));
        arguments.addAll(List.of("-processor", UdfProcessor.class.getName()));
        arguments.addAll(List.of("-d", classes.toString(), "-s", classes.toString()));
        files.forEach(file -> arguments.add(file.toString()));
        StringWriter messages = new StringWriter();
        PrintWriter out = new PrintWriter(messages);

        boolean compiled = BatchCompiler.compile(arguments.toArray(String[]::new), out, out, null);

        assertThat(compiled).as("%s", messages).isTrue();
    }

    void build(Path... files) throws IOException {
        assertThat(compile(List.of(files))).isEmpty();
    }

    FunctionIndex index() throws IOException {
        return FunctionIndex.in(classes).orElseThrow();
    }

    String read(String file) throws IOException {
        return Files.readString(classes.resolve(file));
    }

    URLClassLoader loader() throws IOException {
        return new URLClassLoader(
                new URL[] {classes.toUri().toURL()}, getClass().getClassLoader());
    }
}
