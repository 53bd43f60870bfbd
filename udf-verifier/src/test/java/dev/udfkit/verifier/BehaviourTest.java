package dev.udfkit.verifier;

import static dev.udfkit.verifier.Findings.brief;
import static dev.udfkit.verifier.Findings.errors;
import static dev.udfkit.verifier.Findings.text;
import static dev.udfkit.verifier.TestJar.udf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.udfkit.verifier.report.Report;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each test starts worker JVMs, so each judges many functions at once. */
class BehaviourTest {
    private static final String READ = "try (java.io.InputStream in = %s) { return text + in.read(); }";

    @TempDir
    Path folder;

    @Test
    void runsExamplesContractsAndOtherSurroundings() throws IOException {
        String writesFile = "new java.io.File(java.net.URI.create(\"%s\")).createNewFile(); return text;";
        Path forbidden = folder.resolve("forbidden");
        Path allowed = folder.resolve("allowed");
        Path jar = new TestJar(folder)
                .generate("""
                        public class Words {
                          @ScalarFunction("twice")
                          @Example(call = "twice('ab')", result = "abab")
                          @Example(call = "SELECT twice(w) FROM (SELECT repeated('a') AS w) t", result = {"aa", "aa"})
                          @Example(call = "twice(array(1))", fails = "twice")
                          public static String twice(String text) { return text + text; }

                          @TableFunction("repeated")
                          public static List<String> repeated(String text) { return Arrays.asList(text, text); }

                          @ScalarFunction("wrong")
                          @Example(call = "wrong('a')", result = "b")
                          @Example(call = "wrong('c')", fails = "never")
                          public static String wrong(String text) { return text; }
                        }""")
                .compile(
                        "public class Null extends UDF {\n public Integer evaluate(String text) { return text.length(); } }",
                        udf("Bytes", "return \"\" + text.getBytes().length;"),
                        udf("Upper", "return (text + 'i').toUpperCase();"),
                        udf("RootUpper", "return (text + 'i').toUpperCase(Locale.ROOT);"),
                        udf(
                                "Zone",
                                "return text + new java.text.SimpleDateFormat(\"HH\", Locale.ROOT).format(new Date(0));"),
                        udf("Stream", READ.formatted("getClass().getResourceAsStream(\"/words.txt\")")),
                        udf(
                                "Context",
                                READ.formatted(
                                        "Thread.currentThread().getContextClassLoader().getResourceAsStream(\"words.txt\")")),
                        udf(
                                "AsFile",
                                READ.formatted(
                                        "new java.io.FileInputStream(new java.io.File(getClass().getResource(\"/words.txt\").toURI()))")),
                        "public class Broken extends UDF { static int n = Integer.parseInt(\"x\"); public int evaluate() { return n; } }",
                        udf("Writes", writesFile.formatted(forbidden.toUri())),
                        udf("MayWrite", writesFile.formatted(allowed.toUri())))
                .with("words.txt", "a")
                .write();

        Report report =
                Verifier.of(jar).allowingSideEffects(List.of("demo.MayWrite")).verify();

        assertThat(brief(report))
                .as(text(report))
                .containsExactly(
                        "error resource-lookup demo.AsFile",
                        "error bad-registration demo.Broken",
                        "error default-charset demo.Bytes",
                        "error resource-lookup demo.Context",
                        "error null-value demo.Null",
                        "error default-zone-locale demo.Upper",
                        "error example-failed demo.WrongUdf",
                        "error example-failed demo.WrongUdf",
                        "error default-zone-locale demo.Zone",
                        "warning not-called-unsafe demo.Writes");
        assertThat(text(report))
                .contains("at Null.java:2", "at Words.java:14", "wrong('a') gives \"a\", but its example says \"b\"");
        assertThat(forbidden).doesNotExist();
        assertThat(allowed).exists();
        assertThat(report.functions())
                .filteredOn(judged -> judged.function().className().equals("demo.TwiceUdf"))
                .singleElement()
                .satisfies(judged -> assertThat(judged.exercise().examples()).isEqualTo(3));
    }

    @Test
    void aFunctionThatRuinsItsJvmIsOneFinding() throws IOException {
        Path jar = new TestJar(folder)
                .compile(
                        udf("Exits", "System.exit(0); return text;"),
                        udf("Halts", "Runtime.getRuntime().halt(3); return text;"),
                        udf("Hangs", "while (true) { java.util.concurrent.locks.LockSupport.park(); }"),
                        udf(
                                "Hoards",
                                "List<long[]> all = new ArrayList<>(); while (true) { all.add(new long[200_000_000]); }"),
                        "public class Last extends UDF { public Integer evaluate(String text) { return text.length(); } }")
                .write();

        Report report = Verifier.of(jar).timeout(Duration.ofSeconds(4)).verify();

        assertThat(brief(report))
                .as(text(report))
                .containsExactly(
                        "error exit-called demo.Exits",
                        "error exit-called demo.Halts",
                        "error hang demo.Hangs",
                        "error out-of-memory demo.Hoards",
                        "error null-value demo.Last");
        assertThat(text(report)).contains("at Exits.java:2", "at Hangs.java:2");
        assertThat(ProcessHandle.current().children()).isEmpty();
    }

    @Test
    void comparesWithAnEarlierJar() throws IOException {
        String same = udf("Same", "return text.trim();");
        String sized =
                "public class Size extends UDF { public %s evaluate(String s) { return s == null ? 0 : s.length(); } }";
        String named = "@Description(name = \"moved\") ";
        Path earlier = new TestJar(folder)
                .compile(
                        same,
                        udf("Gone", "return text;"),
                        udf("Tag", "return text + 1;"),
                        sized.formatted("int"),
                        named + udf("Before", "return text;"))
                .write();
        Path jar = new TestJar(folder)
                .compile(
                        same,
                        udf("Added", "return text;"),
                        udf("Tag", "return text + 2;"),
                        sized.formatted("long"),
                        named + udf("After", "return text;"))
                .write();

        Report report = Verifier.of(jar).against(earlier).verify();

        assertThat(errors(report))
                .as(text(report))
                .containsExactly(
                        "error function-removed demo.Before",
                        "error function-removed demo.Gone",
                        "error type-changed demo.Size",
                        "error result-changed demo.Tag");
    }
}
