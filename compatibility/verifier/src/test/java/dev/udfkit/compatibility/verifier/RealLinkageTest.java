package dev.udfkit.compatibility.verifier;

import static org.assertj.core.api.Assertions.assertThat;

import dev.udfkit.compatibility.Checkout;
import dev.udfkit.compatibility.EngineProcess;
import dev.udfkit.compatibility.RealEngine;
import dev.udfkit.engine.Session;
import dev.udfkit.engine.SqlException;
import dev.udfkit.verifier.Verifier;
import dev.udfkit.verifier.engine.EngineSpec;
import dev.udfkit.verifier.engine.Library;
import dev.udfkit.verifier.finding.Finding;
import dev.udfkit.verifier.report.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** One jar of functions, each built against some engine. The verifier must fail just those that really fail. */
class RealLinkageTest {
    private static final List<String> JAVA_8 = List.of("--release", "8");

    @TempDir
    static Path folder;

    private static Path jar;

    @BeforeAll
    static void buildJar() throws IOException, InterruptedException {
        compile(
                RealEngine.HIVE_2_3,
                JAVA_8,
                udf("Fine", "text.trim()"),
                udf("Missing", "Absent.class"),
                "class Absent {}",
                udf(
                        "OldTimestamp",
                        "PrimitiveObjectInspectorFactory.javaTimestampObjectInspector.getPrimitiveJavaObject(null)"),
                udf("OldSetting", "org.apache.hadoop.hive.conf.HiveConf.ConfVars.HIVEQUERYID"),
                udf("OldGuava", "com.google.common.base.Objects.toStringHelper(text)"),
                udf("OldLang", "org.apache.commons.lang.StringUtils.reverse(text)"),
                udf("OldJackson", "org.codehaus.jackson.JsonToken.START_ARRAY"),
                udf("HivesKryo", "org.apache.hive.com.esotericsoftware.kryo.Kryo.class"),
                udf("Jaxb", "javax.jws.WebService.class"),
                udf("Clash", "com.google.common.base.Defaults.justAdded()"),
                "package com.google.common.base; public class Defaults { public static int justAdded() { return 1; } }",
                "public class Closed extends org.apache.hadoop.hive.ql.udf.generic.GenericUDFLower { private Closed() {} }",
                udf("Unseen", "text")
                        .replace("public class", "@org.apache.hadoop.hive.ql.exec.Description(name = \"u\") class"));
        compile(
                RealEngine.HIVE_3_1,
                JAVA_8,
                udf("NewDate", "org.apache.hadoop.hive.common.type.Date.ofEpochDay(1)"),
                udf("NewGuava", "com.google.common.base.MoreObjects.toStringHelper(text)"));
        compile(
                RealEngine.SPARK_4_0,
                JAVA_8,
                udf("PlainKryo", "com.esotericsoftware.kryo.Kryo.class"),
                udf("Scala", "scala.Option.apply(text)"),
                udf("NewLang", "org.apache.commons.lang3.StringUtils.toRootUpperCase(text)"));
        compile(
                RealEngine.HIVE_3_1,
                List.of("-source", "8", "-target", "8"),
                udf("Flip", "java.nio.ByteBuffer.allocate(1).flip()"));
        compile(RealEngine.HIVE_3_1, List.of("--release", "17"), udf("Modern", "text"));
        Files.delete(folder.resolve("classes/demo/Absent.class"));
        jar = folder.resolve("linkage.jar");
        run("jar", List.of("cf", jar.toString(), "-C", folder.resolve("classes").toString(), "."));
    }

    private static String udf(String name, String expression) {
        return "public class " + name + " extends org.apache.hadoop.hive.ql.exec.UDF {"
                + " public String evaluate(String text) { Object result = " + expression
                + "; return \"ok\" + result; } }";
    }

    private static void compile(RealEngine against, List<String> options, String... sources)
            throws IOException, InterruptedException {
        List<String> arguments = new ArrayList<>(options);
        arguments.addAll(List.of("-proc:none", "-nowarn", "-cp", Checkout.join(against.jars())));
        arguments.addAll(List.of("-d", folder.resolve("classes").toString()));
        for (String source : sources) {
            String header = "package demo; import org.apache.hadoop.hive.serde2.objectinspector.primitive.*; ";
            Path file = folder.resolve(source.replaceFirst(".*?class (\\w+).*", "$1.java"));
            arguments.add(Files.writeString(file, source.startsWith("package") ? source : header + source)
                    .toString());
        }
        run("javac", arguments);
    }

    private static void run(String tool, List<String> arguments) {
        assertThat(ToolProvider.findFirst(tool)
                        .orElseThrow()
                        .run(System.out, System.err, arguments.toArray(String[]::new)))
                .isZero();
    }

    static Stream<RealEngine> engines() {
        return Stream.of(System.getProperty("engines", "hive-2.3,hive-3.1,spark-4.0")
                        .split(",", -1))
                .map(RealEngine::named);
    }

    @ParameterizedTest
    @MethodSource("engines")
    void theVerifierListsTheRealEnginesLibraries(RealEngine engine) throws IOException, InterruptedException {
        RealJars real = RealJars.of(engine);
        List<Path> listed = new ArrayList<>();
        for (Library library : EngineSpec.named(engine.toString()).libraries()) {
            listed.add(real.resolve(library));
        }

        assertThat(real.jars()).containsSubsequence(listed);
    }

    @ParameterizedTest
    @MethodSource("engines")
    void theVerdictsAreWhatHappens(RealEngine engine) throws IOException, InterruptedException {
        Report report = Verifier.of(jar)
                .engines(List.of(engine.toString()))
                .resolver(RealJars.of(engine))
                .linkageOnly(true)
                .verify();

        Map<String, String> failures = new TreeMap<>();
        try (EngineProcess process = engine.launch().forShortRuns().start();
                Session session = process.openSession()) {
            session.execute("ADD JAR " + jar).drain();
            for (Report.Judged judged : report.functions()) {
                String className = judged.function().className();
                String name = className.replace('.', '_');
                try {
                    session.execute("CREATE TEMPORARY FUNCTION " + name + " AS '" + className + "'; SELECT " + name
                                    + "('a')")
                            .drain();
                } catch (SqlException e) {
                    failures.put(
                            className,
                            String.valueOf(e.getMessage()).lines().findFirst().orElse(""));
                }
            }
        }

        assertThat(failures).containsKey("demo.Missing").doesNotContainKey("demo.Fine");
        assertThat(report.findings().stream()
                        .filter(Finding::isError)
                        .map(Finding::className)
                        .distinct())
                .as("what really failed: %s", failures)
                .containsExactlyElementsOf(failures.keySet());
    }
}
