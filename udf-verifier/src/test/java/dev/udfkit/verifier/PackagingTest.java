package dev.udfkit.verifier;

import static dev.udfkit.verifier.Findings.brief;
import static dev.udfkit.verifier.Findings.link;
import static dev.udfkit.verifier.Findings.text;
import static dev.udfkit.verifier.TestJar.udf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.udfkit.verifier.report.Report;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.hive.ql.udf.UDFAscii;
import org.apache.hadoop.io.Text;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PackagingTest {
    private static final String[] CODECS = {
        udf("Encode", "return ServiceLoader.load(acme.Codec.class).iterator().next().toString();"),
        "package acme; public interface Codec {}",
        "package acme; public class Hex implements Codec {}",
        "package acme; public class Zip implements Codec {}"
    };

    @TempDir
    Path folder;

    private TestJar jar;

    @BeforeEach
    void startJar() {
        jar = new TestJar(folder);
    }

    @Test
    void checksEachLineOfARegistrationScript() throws IOException {
        jar.compile(
                        udf("Fine", "return text;"),
                        udf("Twin", "return text;"),
                        "public class Plain {}",
                        "public abstract class Base extends UDF {}")
                .with("functions.hql", """
                        \uFEFFCREATE TEMPORARY FUNCTION fine AS 'demo.Fine';\r
                        -- CREATE TEMPORARY FUNCTION old AS 'demo.Old';
                        create temporary function `FINE` as "demo.Twin";
                        CREATE FUNCTION db.typo /* moved */ AS 'demo.Fien' USING JAR 'hdfs:///demo.jar';
                        CREATE TEMPORARY FUNCTION plain AS 'demo.Plain';
                        CREATE TEMPORARY FUNCTION base AS 'demo.Base';
                        CREATE TEMPORARY FUNCTION built_in AS 'org.apache.hadoop.hive.ql.udf.UDFAscii'""");

        assertThat(brief(link(jar)))
                .containsExactly(
                        "error bad-registration demo.Base",
                        "error bad-registration demo.Fien",
                        "error bad-registration demo.Plain",
                        "error bad-registration demo.Twin");
    }

    @Test
    void checksThatAnEngineCanCreateEachFunction() throws IOException {
        jar.compile(
                "public class NeedsArgument extends UDF { public NeedsArgument(int n) {} public int evaluate() { return 1; } }",
                "@Description(name = \"hidden\") class Hidden extends UDF { public int evaluate() { return 1; } }",
                "public class Base extends UDF {}",
                "public class Derived extends Base { public int evaluate() { return 1; } }",
                "public class Misspelt extends UDF { public int evalute() { return 1; } }",
                "@Description(name = \"baseless\") public class Baseless { public int evaluate() { return 1; } }",
                "public class Private extends AbstractGenericUDAFResolver { private Private() {} }");

        assertThat(brief(link(jar)))
                .containsExactly(
                        "error bad-registration demo.Baseless",
                        "error bad-registration demo.Hidden",
                        "error bad-registration demo.Misspelt",
                        "error bad-registration demo.NeedsArgument",
                        "warning bad-registration demo.Base",
                        "warning bad-registration demo.Private");
    }

    @Test
    void findsAScriptThatHasDriftedFromTheIndex() throws IOException {
        jar.generate("public class Words { @ScalarFunction(\"one\") public static int one(int n) { return 1; } }");
        assertThat(text(link(jar, "hive-4.1", "hive-4.1@8"))).isEmpty();

        assertThat(brief(link(jar.with("META-INF/udfkit/register.sql", ""))))
                .containsExactly("error bad-registration demo.OneUdf");
    }

    @Test
    void rejectsTheEnginesOwnClasses() throws IOException {
        Report report = link(
                jar.compile(udf("Fine", "return text;")).withCopyOf(Text.class).withCopyOf(UDFAscii.class));

        assertThat(brief(report))
                .containsExactly("error engine-classes-bundled org.apache.hadoop.hive.ql.udf.UDFAscii");
        assertThat(report.functions()).hasSize(1);
    }

    @Test
    void acceptsAFunctionInOneOfHivesPackages() throws IOException {
        jar.compile(
                "package org.apache.hadoop.hive.ql.udf; public class Mine extends org.apache.hadoop.hive.ql.exec.UDF {"
                        + " public int evaluate() { return 1; } }");

        assertThat(text(link(jar))).isEmpty();
    }

    @Test
    void checksEachListedProvider() throws IOException {
        jar.compile(CODECS).with("META-INF/services/acme.Codec", "# Codecs\r\nacme.Hex # fast\r\n\r\nacme.Zip\r\n");
        assertThat(text(link(jar))).isEmpty();

        jar.with("META-INF/services/acme.Codec", "acme.Hex\nacme.Zip\nacme.Gone\ndemo.Encode");
        assertThat(brief(link(jar)))
                .containsExactly("error service-files acme.Gone", "error service-files demo.Encode");
    }

    @Test
    void findsAServiceFileThatShadingLeftBehind() throws IOException {
        jar.compile(CODECS)
                .with("META-INF/services/acme.Codec", "acme.Hex\nacme.Zip")
                .relocate("acme/", "shaded/acme/", true);

        assertThat(Findings.errors(link(jar))).containsExactly("error service-files shaded.acme.Codec");
    }

    @Test
    void findsAProviderThatMergingLost() throws IOException {
        Path dependency = new TestJar(folder)
                .with("META-INF/services/acme.Codec", "acme.Zip")
                .write();
        Verifier verifier = Verifier.of(jar.compile(CODECS)
                        .with("META-INF/services/acme.Codec", "acme.Hex")
                        .write())
                .linkageOnly(true);

        assertThat(brief(verifier.verify())).containsExactly("warning service-files acme.Zip");
        assertThat(brief(verifier.mergedFrom(List.of(dependency)).verify()))
                .containsExactly("error service-files acme.Zip");
    }

    @Test
    void acceptsATrueSignatureAndRejectsACopiedOne() throws IOException, InterruptedException {
        Path signed = jar.compile(udf("Fine", "return text;")).write();
        String store = folder.resolve("keys").toString();
        runJdkTool(
                "keytool",
                "-genkeypair",
                "-alias",
                "lib",
                "-keyalg",
                "EC",
                "-dname",
                "CN=test",
                "-keystore",
                store,
                "-storepass",
                "test-only");
        runJdkTool("jarsigner", "-keystore", store, "-storepass", "test-only", signed.toString(), "lib");
        assertThat(Verifier.of(signed).linkageOnly(true).verify().findings()).isEmpty();

        try (FileSystem library = FileSystems.newFileSystem(signed)) {
            for (String name : List.of("META-INF/LIB.SF", "META-INF/LIB.EC")) {
                jar.with(name, Files.readAllBytes(library.getPath(name)));
            }
        }
        jar.with("META-INF/MANIFEST.MF", "Manifest-Version: 1.0\nCreated-By: shading\n\n");

        assertThat(brief(Verifier.of(jar.write()).verify())).containsExactly("error stale-signature META-INF/LIB.EC");
    }

    private static void runJdkTool(String tool, String... arguments) throws IOException, InterruptedException {
        String program = Path.of(System.getProperty("java.home"), "bin", tool).toString();
        Process process = new ProcessBuilder(
                        Stream.concat(Stream.of(program), Stream.of(arguments)).toList())
                .redirectErrorStream(true)
                .start();
        List<String> output = process.inputReader().lines().toList();
        assertThat(process.waitFor()).as(output.toString()).isZero();
    }
}
