package dev.udfkit.verifier;

import static dev.udfkit.verifier.Findings.brief;
import static dev.udfkit.verifier.TestJar.udf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.udfkit.verifier.finding.Suppression;
import dev.udfkit.verifier.report.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Baselines and suppressions. */
class AcceptanceTest {
    private static final String USES_ONE = "return \"\" + new acme.One();";

    @TempDir
    Path folder;

    private Verifier verifier(String first, String second) throws IOException {
        Path jar = new TestJar(folder)
                .compileForJava8(
                        udf("First", first),
                        udf("Second", second),
                        "package acme; public class One {}",
                        "package acme; public class Two {}")
                .without("acme/")
                .write();
        return Verifier.of(jar).linkageOnly(true);
    }

    @Test
    void aBaselineFailsOnlyOnWhatIsNew() throws IOException {
        Path file = folder.resolve("new folder/baseline.json");
        assertThat(verifier(USES_ONE, "return text;")
                        .baseline(file, true)
                        .verify()
                        .passed())
                .isTrue();

        Verifier moved = verifier("\n\n" + USES_ONE, "return text;").baseline(file, false);
        assertThat(moved.verify().summary()).endsWith("0 errors, 0 warnings, 1 accepted");
        assertThat(moved.engines(List.of("hive-4.1@8")).verify().passed()).isFalse();
        assertThat(brief(verifier(USES_ONE, USES_ONE).baseline(file, false).verify()))
                .containsExactly("error missing-dependency demo.Second");
        assertThat(brief(verifier("new acme.Two();" + USES_ONE, "return text;")
                        .baseline(file, false)
                        .verify()))
                .containsExactly("error missing-dependency demo.First");
    }

    @Test
    void updatingDropsWhatIsFixedAndKeepsOtherEngines() throws IOException {
        Path file = folder.resolve("baseline.json");
        verifier(USES_ONE, "return text;")
                .engines(List.of("hive-4.1", "hive-4.1@8"))
                .baseline(file, true)
                .verify();

        verifier("return text;", "return text;").baseline(file, true).verify();

        assertThat(file).hasContent("""
                {"udfkitBaseline": 1, "findings": [
                  {"className":"demo.First","id":"missing-dependency","severity":"error","engine":"hive-4.1@8","subject":"acme.One"}
                ]}""");
    }

    @Test
    void updatingKeepsWhatOnlyARunOrAComparisonCouldHaveFound() throws IOException {
        String entry = """
                {"className":"demo.%s","id":"%s","severity":"error","engine":"hive-4.1","subject":""}""";
        String ofARun = entry.formatted("First", "null-value");
        String ofAComparison = entry.formatted("Old", "function-removed");
        String fixed = entry.formatted("First", "java-level");
        String ofAClassThatIsGone = entry.formatted("Old", "null-value");
        Path file = Files.writeString(
                folder.resolve("baseline.json"),
                "{\"udfkitBaseline\": 1, \"findings\": [%s, %s, %s, %s]}"
                        .formatted(ofARun, ofAComparison, fixed, ofAClassThatIsGone));
        Verifier verifier = verifier("return text;", "return text;").baseline(file, true);

        verifier.verify();
        assertThat(file).content().contains(ofARun, ofAComparison).doesNotContain(fixed, ofAClassThatIsGone);

        verifier.linkageOnly(false).verify();
        assertThat(file).content().contains(ofAComparison).doesNotContain(ofARun);
    }

    @Test
    void readsABaselineAsWindowsSavesIt() throws IOException {
        Path file = folder.resolve("baseline.json");
        Verifier verifier = verifier(USES_ONE, USES_ONE);
        verifier.baseline(file, true).verify();
        Files.writeString(file, "\uFEFF" + Files.readString(file).replace("\n", "\r\n"));

        assertThat(verifier.baseline(file, false).verify().accepted()).hasSize(2);
    }

    @Test
    void neverOverwritesAFileThatItCannotRead() throws IOException {
        Path notes = Files.writeString(folder.resolve("notes.txt"), "my notes");
        Path later = Files.writeString(folder.resolve("later.json"), "{\"udfkitBaseline\": 2}");
        Verifier verifier = verifier(USES_ONE, USES_ONE);

        assertThatIOException()
                .isThrownBy(verifier.baseline(notes, true)::verify)
                .withMessageContaining("not a udfkit baseline");
        assertThatIOException()
                .isThrownBy(verifier.baseline(later, true)::verify)
                .withMessageContaining("needs a newer udfkit");
        assertThat(notes).hasContent("my notes");
    }

    @Test
    void aSuppressionCoversOneIdOnOneClass() throws IOException {
        Report report = verifier(USES_ONE, USES_ONE)
                .suppressing(List.of(
                        Suppression.parse("missing-dependency:demo.First=It is in auxlib: a=b"),
                        Suppression.parse("java-level:demo.Second=Old")))
                .verify();

        assertThat(brief(report)).containsExactly("error missing-dependency demo.Second");
        assertThat(report.accepted()).extracting(Report.Accepted::reason).containsExactly("It is in auxlib: a=b");
        assertThat(report.notes()).containsExactly("the suppression of java-level on demo.Second matches no finding");
    }

    @Test
    void aSuppressionNeedsAKnownIdAndAReason() {
        assertThatIllegalArgumentException().isThrownBy(() -> Suppression.parse("java-level:demo.First= "));
        assertThatIllegalArgumentException().isThrownBy(() -> Suppression.parse("java-level:demo.First"));
        assertThatIllegalArgumentException().isThrownBy(() -> Suppression.parse("jav-level:demo.First=Old"));
    }
}
