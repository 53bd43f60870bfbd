package dev.udfkit.verifier;

import static dev.udfkit.verifier.Findings.brief;
import static dev.udfkit.verifier.Findings.link;
import static dev.udfkit.verifier.Findings.text;
import static dev.udfkit.verifier.TestJar.udf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.udfkit.verifier.report.Report;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LinkageTest {
    private static final String STEMMER =
            "package acme; public class Stemmer { public static String stem(String word) { return word; } }";

    @TempDir
    Path folder;

    private TestJar jar;

    @BeforeEach
    void startJar() {
        jar = new TestJar(folder);
    }

    @Test
    void showsThePathToAMissingLibrary() throws IOException {
        jar.compile(
                        udf("Stem", "return new Helper().apply(text);"),
                        "class Helper {\n\n String apply(String s) { return acme.Stemmer.stem(s); } }",
                        udf("Fine", "return text;"),
                        STEMMER)
                .without("acme/");

        assertThat(text(link(jar))).isEqualTo("""
                error missing-dependency demo.Stem: needs the class acme.Stemmer, which is neither in the jar nor on the engine
                    at Helper.java:3, on hive-4.1
                    demo.Stem.evaluate(Stem.java:2)
                      -> demo.Helper.apply(Helper.java:3)
                      -> NoClassDefFoundError: acme.Stemmer
                    remedy: Bundle the library, in the version that the code was compiled against.""");
    }

    @Test
    void namesAHelperThatFailsToLoadOnce() throws IOException {
        jar.compile(
                        udf("First", "return new Porter().toString();"),
                        udf("Second", "return new Porter().toString();"),
                        "class Porter extends acme.Stemmer {}",
                        STEMMER)
                .without("acme/");

        assertThat(brief(link(jar)))
                .containsExactly(
                        "error missing-dependency demo.First",
                        "error missing-dependency demo.Second",
                        "warning missing-dependency demo.Porter");
        assertThat(text(link(jar))).contains("demo.Porter: fails to load: it needs the class acme.Stemmer");
    }

    @Test
    void takesALibraryFromAJarDeployedWithIt() throws IOException {
        Path thin = jar.compile(udf("Stem", "return acme.Stemmer.stem(text);"), STEMMER)
                .without("acme/")
                .write();
        Path matching = new TestJar(folder).compile(STEMMER).write();
        Path older = new TestJar(folder)
                .compile("package acme; public class Stemmer {}")
                .write();
        Verifier verifier = Verifier.of(thin).linkageOnly(true);

        assertThat(verifier.deployedWith(List.of(matching)).verify().findings()).isEmpty();
        assertThat(text(verifier.deployedWith(List.of(older)).verify()))
                .startsWith("error missing-dependency demo.Stem: needs acme.Stemmer.stem(java.lang.String)");
    }

    @Test
    void followsLambdasCallbacksInitialisersAndEvaluators() throws IOException {
        jar.compile(
                        udf("Lambda", "return Optional.of(text).map(acme.Stemmer::stem).get();"),
                        udf(
                                "Callback",
                                "return \"\" + new Object() { public String toString() { return acme.Stemmer.stem(text); } };"),
                        udf("Field", "return Words.FIRST;"),
                        "class Words { static final String FIRST = acme.Stemmer.stem(\"a\"); }",
                        """
                        public class Old extends UDAF { public static class Evaluator implements UDAFEvaluator {
                          public void init() {}
                          public boolean iterate(String word) { return acme.Stemmer.stem(word) != null; } } }""",
                        "public class Signature extends UDF { public int evaluate() { return 1; } public void set(acme.Stemmer s) {} }",
                        "public class OrphanUdf extends acme.BaseUDF { public int evaluate() { return 1; } }",
                        "package acme; public abstract class BaseUDF extends org.apache.hadoop.hive.ql.exec.UDF {}",
                        STEMMER)
                .without("acme/");

        assertThat(brief(link(jar)))
                .containsExactly(
                        "error missing-dependency demo.Callback",
                        "error missing-dependency demo.Field",
                        "error missing-dependency demo.Lambda",
                        "error missing-dependency demo.Old",
                        "error missing-dependency demo.OrphanUdf",
                        "error missing-dependency demo.Signature");
    }

    @Test
    void acceptsAMissingLibraryThatNoFunctionCanReach() throws IOException {
        jar.compile(
                        udf("Plain", "Codec codec = new Identity(); return codec.apply(text);"),
                        udf(
                                "Probe",
                                "try { return acme.Stemmer.stem(text); } catch (NoClassDefFoundError e) { return text; }"),
                        "interface Codec { String apply(String s); }",
                        "class Identity implements Codec { public String apply(String s) { return s; }"
                                + " static void main() { acme.Stemmer.stem(null); } }",
                        "class Stemming implements Codec { public String apply(String s) { return acme.Stemmer.stem(s); } }",
                        STEMMER)
                .without("acme/");

        assertThat(text(link(jar))).isEmpty();
    }

    @Test
    void warnsOfLibrariesThatHiveOnlyHappensToShipEvenOffline() throws IOException {
        jar.compile(
                        udf("Reverse", "return org.apache.commons.lang3.StringUtils.reverse(text);"),
                        udf("Json", "return new com.google.gson.Gson().toJson(text);"),
                        udf("Logs", "org.slf4j.LoggerFactory.getLogger(\"x\").info(text); return text;"),
                        "package com.google.gson; public class Gson { public String toJson(Object o) { return null; } }")
                .without("com/");

        Report report = link(jar);

        assertThat(brief(report))
                .containsExactly(
                        "warning borrowed-host-library demo.Json", "warning borrowed-host-library demo.Reverse");
        assertThat(text(report)).contains("from com.google.code.gson:gson:2.9.0");
    }

    @Test
    void failsWhereTheEnginesCopyHidesTheBundledOne() throws IOException {
        jar.compile(
                udf("Newer", "return org.apache.commons.lang3.StringUtils.justAdded(text);"),
                "package org.apache.commons.lang3; public class StringUtils { public static String justAdded(String s) { return s; } }");

        assertThat(brief(link(jar)))
                .containsExactly(
                        "error host-library-clash demo.Newer",
                        "warning host-library-clash org.apache.commons.lang3.StringUtils");
        assertThat(text(link(jar.relocate("org/apache/commons/", "demo/shaded/", true))))
                .isEmpty();
    }

    @Test
    void findsWhatAnotherHiveHadAndThisOneLacks() throws IOException {
        jar.compile(
                        udf("Method", "return FunctionRegistry.gone(text);"),
                        udf("Static", "return new FunctionRegistry().getNormalizedFunctionName(text);"),
                        "public class Hook extends Gone {}",
                        udf("Type", "return new Gone().toString();"),
                        udf(
                                "Time",
                                "return ((TimestampObjectInspector) null).getPrimitiveJavaObject(text).toString();"),
                        "public class Partial extends GenericUDTF { public void process(Object[] row) {} }",
                        "package org.apache.hadoop.hive.ql.udf.generic; public abstract class GenericUDTF {}",
                        "package org.apache.hadoop.hive.ql.exec; public class Gone {}",
                        """
                        package org.apache.hadoop.hive.ql.exec; public class FunctionRegistry {
                          public static String gone(String s) { return s; }
                          public String getNormalizedFunctionName(String s) { return s; } }""",
                        """
                        package org.apache.hadoop.hive.serde2.objectinspector.primitive;
                        public interface TimestampObjectInspector { java.sql.Timestamp getPrimitiveJavaObject(Object o); }""")
                .without("org/");

        Report report = link(jar);

        assertThat(brief(report))
                .containsExactly(
                        "error hive-api-drift demo.Method",
                        "error hive-api-drift demo.Partial",
                        "error hive-api-drift demo.Static",
                        "error datetime-class-change demo.Time",
                        "error hive-api-drift demo.Type",
                        "warning hive-api-drift demo.Hook");
        assertThat(text(report))
                .contains(
                        "NoSuchMethodError",
                        "AbstractMethodError",
                        "IllegalAccessError",
                        "IncompatibleClassChangeError");
    }

    @Test
    void judgesTheClassVersionAndTheJdksApi() throws IOException {
        jar.compile(
                        udf("Modern", "return text + text.isBlank();"),
                        udf("Flip", "return java.nio.ByteBuffer.allocate(1).flip().toString();"))
                .compileForJava8(
                        udf("Fine", "return java.nio.ByteBuffer.allocate(1).flip().toString();"),
                        udf("Jaxb", "return javax.jws.WebService.class.getName();"));
        // As -target 8 without --release would leave it.
        jar.entry("demo/Flip.class")[7] = 52;

        Report report = link(jar, "hive-4.1@8");

        assertThat(brief(report)).containsExactly("error java-level demo.Flip", "error java-level demo.Modern");
        assertThat(text(report)).contains("java.nio.ByteBuffer.flip(): java.nio.ByteBuffer, which Java 8 lacks");
        assertThat(brief(link(jar))).containsExactly("error java-level demo.Jaxb");
    }

    @Test
    void reportsAClassVersionThatNoJdkHasYet() throws IOException {
        jar.compile(udf("Future", "return text;")).entry("demo/Future.class")[7] = 99;

        assertThat(text(link(jar))).startsWith("error java-level demo.Future: demo.Future is built for Java 55");
    }

    @Test
    void takesTheMultiReleaseCopyThatTheEngineWould() throws IOException {
        byte[] newer = new TestJar(folder)
                .compile(udf("Both", "return acme.Stemmer.stem(text);"), STEMMER)
                .entry("demo/Both.class");
        jar.compileForJava8(udf("Both", "return text;"))
                .with("META-INF/MANIFEST.MF", "Manifest-Version: 1.0\nMulti-Release: true\n\n")
                .with("META-INF/versions/17/demo/Both.class", newer);

        Report report = link(jar, "hive-4.1", "hive-4.1@8");

        assertThat(brief(report)).containsExactly("error missing-dependency demo.Both");
        assertThat(report.findings().get(0).engines()).containsExactly("hive-4.1");
    }

    @Test
    void skipsOnlyAClassThatDeclaresItselfForOtherHives() throws IOException {
        String bridge =
                "@dev.udfkit.runtime.ForHive(%s) class %s { static String call(String s) { return acme.Stemmer.stem(s); } }";
        jar.compile(
                        udf("UsesOld", "return Old.call(text);"),
                        udf("UsesNew", "return New.call(text);"),
                        bridge.formatted("max = \"4.0\"", "Old"),
                        bridge.formatted("min = \"3.1\", max = \"4\"", "New"),
                        STEMMER)
                .without("acme/")
                .relocate("dev/udfkit/", "demo/shaded/", true);

        assertThat(brief(link(jar))).containsExactly("error missing-dependency demo.UsesNew");
    }

    @Test
    void findsEngineTypesThatShadingRenamed() throws IOException {
        jar.compile("public class Upper extends UDF { public Text evaluate(Text text) { return text; } }");

        assertThat(brief(link(jar.relocate("org/apache/hadoop/io/", "shaded/hadoop/io/", true))))
                .containsExactly("error bad-relocation demo.Upper");
        assertThat(brief(link(jar.relocate("org/apache/", "shaded/org/apache/", true))))
                .containsExactly("error bad-relocation demo.Upper");
    }

    @Test
    void findsPlainKryoAndANameThatShadingLeftBehind() throws IOException {
        jar.compile(
                        udf("Copies", "return new com.esotericsoftware.kryo.Kryo().toString();"),
                        udf("Reflects", "return Class.forName(\"acme.Stemmer\").getName();"),
                        "package com.esotericsoftware.kryo; public class Kryo {}",
                        STEMMER)
                .without("com/")
                .relocate("acme/", "demo/shaded/acme/", false);

        assertThat(brief(link(jar)))
                .containsExactly("error bad-relocation demo.Copies", "error bad-relocation demo.Reflects");
    }

    @Test
    void saysWhichLibraryOfAnotherEngineItCannotFetch() throws IOException {
        jar.compileForJava8(udf("Fine", "return text;"));

        assertThatIOException()
                .isThrownBy(() -> link(jar, "hive-3.1"))
                .withMessageStartingWith("cannot fetch org.apache.hive:hive-exec:3.1.3, which hive-3.1 ships");
    }
}
