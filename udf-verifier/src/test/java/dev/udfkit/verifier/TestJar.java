package dev.udfkit.verifier;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.udfkit.annotation.ScalarFunction;
import dev.udfkit.runtime.ForHive;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.tools.ToolProvider;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;

/** Builds a jar from source text, with whatever a careless build would do to it. */
final class TestJar {
    private static final Pattern PACKAGE = Pattern.compile("package ([\\w.]+);");
    private static final Pattern TYPE = Pattern.compile("(?:class|interface) (\\w+)");

    /** On the first line, so that a line of the source text keeps its number. */
    private static final String HEADER = "package demo; import java.util.*; import dev.udfkit.annotation.*;"
            + " import org.apache.hadoop.io.Text; import org.apache.hadoop.hive.ql.exec.*;"
            + " import org.apache.hadoop.hive.ql.metadata.HiveException; import org.apache.hadoop.hive.ql.udf.generic.*;"
            + " import org.apache.hadoop.hive.serde2.objectinspector.*;"
            + " import org.apache.hadoop.hive.serde2.objectinspector.primitive.*; ";

    private final Path folder;
    private final Map<String, byte[]> entries = new TreeMap<>();

    TestJar(Path folder) {
        this.folder = folder;
    }

    /** A simple UDF in the package {@code demo} whose {@code evaluate(String text)} has the given body, on line 2. */
    static String udf(String name, String body) {
        return "public class " + name + " extends UDF {\n public String evaluate(String text) throws Exception {"
                + " if (text == null) return null; " + body + " } }";
    }

    /** Source with no package goes in {@code demo}, and has Hive's classes imported. */
    TestJar compile(String... sources) throws IOException {
        return compile(List.of("-proc:none", "--release", "17"), sources);
    }

    TestJar compileForJava8(String... sources) throws IOException {
        return compile(List.of("-proc:none", "--release", "8"), sources);
    }

    /** As udf-parent does it: with the processor, and the runtime relocated into the jar. */
    TestJar generate(String... sources) throws IOException {
        compile(List.of("-proc:full", "--release", "8"), sources);
        for (Class<?> member : List.of(ForHive.class, ScalarFunction.class)) {
            Path home = homeOf(member);
            try (FileSystem jar = Files.isDirectory(home) ? null : FileSystems.newFileSystem(home)) {
                addAll(jar == null ? home : jar.getPath("/"));
            }
        }
        return relocate("dev/udfkit/", "demo/shaded/udfkit/", true);
    }

    private TestJar compile(List<String> options, String... sources) throws IOException {
        Path work = Files.createTempDirectory(folder, "build");
        Path classes = Files.createDirectory(work.resolve("classes"));
        List<String> arguments = new ArrayList<>(options);
        arguments.addAll(List.of("-nowarn", "-encoding", "UTF-8", "-d", classes.toString(), "-s", work.toString()));
        for (String source : sources) {
            Matcher type = TYPE.matcher(source);
            assertThat(type.find()).isTrue();
            Path file = Files.createTempDirectory(work, "source").resolve(type.group(1) + ".java");
            arguments.add(Files.writeString(file, PACKAGE.matcher(source).lookingAt() ? source : HEADER + source)
                    .toString());
        }
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        int status =
                ToolProvider.getSystemJavaCompiler().run(null, messages, messages, arguments.toArray(String[]::new));
        assertThat(status).as(messages.toString(UTF_8)).isZero();
        addAll(classes);
        return this;
    }

    private void addAll(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                entries.put(root.relativize(file).toString().replace('\\', '/'), Files.readAllBytes(file));
            }
        }
    }

    private static Path homeOf(Class<?> type) throws IOException {
        try {
            return Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new IOException(e);
        }
    }

    /** Leaves out what was there only to compile against. */
    TestJar without(String prefix) {
        assertThat(entries.keySet().removeIf(name -> name.startsWith(prefix))).isTrue();
        return this;
    }

    TestJar with(String name, String text) {
        return with(name, text.getBytes(UTF_8));
    }

    TestJar with(String name, byte[] bytes) {
        entries.put(name, bytes);
        return this;
    }

    TestJar withCopyOf(Class<?> type) throws IOException {
        String name = type.getName().replace('.', '/') + ".class";
        try (var in = type.getResourceAsStream("/" + name)) {
            return with(name, in.readAllBytes());
        }
    }

    byte[] entry(String name) {
        return entries.get(name);
    }

    /** Renames a package in every class, as shading does. */
    TestJar relocate(String from, String to, boolean inStringsToo) {
        UnaryOperator<String> rename = name -> name.startsWith(from) ? to + name.substring(from.length()) : name;
        Remapper remapper = new Remapper(Opcodes.ASM9) {
            @Override
            public String map(String name) {
                return rename.apply(name);
            }

            @Override
            public Object mapValue(Object value) {
                return inStringsToo && value instanceof String text
                        ? text.replace(from.replace('/', '.'), to.replace('/', '.'))
                        : super.mapValue(value);
            }
        };
        for (String name : List.copyOf(entries.keySet())) {
            if (name.endsWith(".class")) {
                ClassWriter writer = new ClassWriter(0);
                new ClassReader(entries.remove(name)).accept(new ClassRemapper(writer, remapper), 0);
                entries.put(rename.apply(name), writer.toByteArray());
            }
        }
        return this;
    }

    Path write() throws IOException {
        // Users' paths have such characters too.
        Path jar = Files.createTempDirectory(folder, "Ann's jars; 100% ").resolve("demo.jar");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue());
            }
        }
        return jar;
    }
}
