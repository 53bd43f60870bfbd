package dev.udfkit.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Compiles sources into a jar. */
final class TestJars {
    private static final Pattern CLASS_NAME = Pattern.compile("class (\\w+)");

    private TestJars() {}

    /** Classes of the package demo. One whose name is Unpacked is compiled, but left out of the jar. */
    static Path build(Path jar, String... sources) throws IOException {
        Path work = Files.createTempDirectory(jar.getParent(), "classes");
        List<String> arguments =
                new ArrayList<>(List.of("-proc:none", "-nowarn", "-Xlint:none", "-d", work.toString()));
        for (String source : sources) {
            String name = CLASS_NAME
                    .matcher(source)
                    .results()
                    .findFirst()
                    .orElseThrow()
                    .group(1);
            String header =
                    "package demo; import org.apache.hadoop.hive.ql.exec.*; @SuppressWarnings(\"deprecation\") ";
            arguments.add(Files.writeString(work.resolve(name + ".java"), header + source)
                    .toString());
        }
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar));
                Stream<Path> classes = Files.list(work.resolve("demo"))) {
            for (Path file :
                    classes.filter(file -> !file.endsWith("Unpacked.class")).toList()) {
                out.putNextEntry(new JarEntry("demo/" + file.getFileName()));
                Files.copy(file, out);
            }
        }
        return jar;
    }

    /** A scalar function and an aggregate, which both give a fixed number. */
    static Path versioned(Path jar, int version) throws IOException {
        return build(jar, """
                public class Version extends org.apache.hadoop.hive.ql.udf.generic.GenericUDF {
                  public org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector initialize(
                      org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector[] arguments) {
                    return org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory
                        .javaIntObjectInspector;
                  }
                  public Object evaluate(DeferredObject[] arguments) { return %d; }
                  public String getDisplayString(String[] children) { return "version(" + children[0] + ")"; }
                }""".formatted(version), """
                public class Total extends UDAF {
                  public static class State { int count; }
                  public static class Evaluator implements UDAFEvaluator {
                    public void init() {}
                    public boolean iterate(Integer value) { return true; }
                    public State terminatePartial() { return new State(); }
                    public boolean merge(State other) { return true; }
                    public Integer terminate() { return %d; }
                  }
                }""".formatted(version));
    }
}
