package dev.udfkit.harness.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.udfkit.engine.Engine;
import dev.udfkit.engine.EngineOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SqlTestRunnerTest {
    private final SqlTestRunner runner = new SqlTestRunner(() -> Engine.open(EngineOptions.defaults()));

    @TempDir
    Path folder;

    private Path file(String text) throws IOException {
        return Files.writeString(folder.resolve("a.sql"), text);
    }

    @Test
    void everyOutcomeCanPass() throws IOException {
        assertThat(runner.run(file("""
                        SELECT explode(array('b', 'a ', '', 'a '));
                        --> a\s
                        -- a note between rows
                        -->
                        --> b
                        --> a\s
                        SELECT 'x\\ny', NULL;
                        --: ordered
                        --> x
                        --> y\tNULL
                        SELECT 1 WHERE false;
                        --: no rows
                        SELECT 'anything';
                        SELECT assert_true(false);
                        --! assertion failed
                        SELECT '
                        --> inside a string'""")).failures()).isEmpty();
    }

    @Test
    void aNumberMayBeSpeltAsJava17PrintsIt() throws IOException {
        assertThat(runner.run(file("""
                        SELECT float(2147483647), -1.52415787532388352E18D, array(float(1293843710));
                        --: ordered
                        --> 2.14748365E9\t-1.52415787532388352E18\t[1.29384371E9]""")).failures()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            SELECT 1;~--> 2 | missing (1):~  - 2~  unexpected (1):~  + 1
            SELECT 1;~--> 1~--> 1 | expected 2, got 1
            SELECT 'a ';~--> a | ends in white space
            SELECT float(2147483647);~--> 2.1474839E9 | The rows differ
            SELECT 2.1474836E9D;~--> 2.14748365E9 | The rows differ
            SELECT '2.1474836E9';~--> 2.14748365E9 | The rows differ
            SELECT float('Infinity');~--> 9.9E99 | The rows differ
            SELECT map('1.00000001E8', float(1));~--> {"1.00000002E8":1.0} | The rows differ
            SELECT 1.5D;~--> 1.50 | The rows differ
            SELECT 1;~~--> 2 | The rows differ
            SELECT 1;~--: no rows | unexpected (1)
            SELECT explode(array(1, 2));~--: ordered~--> 2~--> 1 | order differs from row 1
            SELECT 1;~--! boom | but it succeeded
            SELECT nope; --! elsewhere | the message lacks "elsewhere"
            SELECT 1;~SELECT nope; | a.sql:2:8
            SELECT 1;~--: orderd | a.sql:2:1: Unknown outcome
            SELECT 1;~--> 1~--! boom | one outcome
            --> 1~SELECT 1; | no statement before it
            """)
    void everyDifferenceFails(String text, String report) throws IOException {
        assertThat(runner.run(file(text.replace('~', '\n'))).failures())
                .singleElement()
                .asString()
                .contains(report.replace('~', '\n'));
    }

    @Test
    void updateChangesOnlyWhatIsWrong() throws IOException {
        String before = """
                \uFEFF-- 中文; kept
                SELECT explode(array(1, 2));
                --> 2
                --> 1
                SELECT 'a\\nb '; -- why
                --: ordered
                --> old
                -- kept too
                --> older

                SET a=b;
                SELECT 3; SELECT 4 WHERE false; /* two
                lines */
                SELECT 5; --! boom
                SELECT 6""";
        String after = """
                \uFEFF-- 中文; kept
                SELECT explode(array(1, 2));
                --> 2
                --> 1
                SELECT 'a\\nb '; -- why
                --: ordered
                --> a
                --> b\s
                -- kept too

                SET a=b;
                SELECT 3;
                --> 3
                 SELECT 4 WHERE false; /* two
                lines */
                --: no rows
                SELECT 5;
                --> 5
                SELECT 6
                --> 6""";
        Path file = file(before.replace("\n", "\r\n"));
        assertThat(runner.update(true).run(file).updated()).isTrue();
        assertThat(Files.readString(file)).isEqualTo(after.replace("\n", "\r\n"));
        assertThat(runner.run(file).updated()).isFalse();
        assertThat(runner.update(false).run(file).failures()).isEmpty();
        assertThat(folder.toFile().list()).containsExactly("a.sql");
    }

    @Test
    void updateNeverAcceptsANewFailure() throws IOException {
        String text = "SELECT 1;\n--> 2\nSELECT nope;\n--> 3\n";
        assertThat(runner.update(true).run(file(text)).passed()).isFalse();
        assertThat(Files.readString(folder.resolve("a.sql"))).isEqualTo(text);
    }

    @Test
    void filesRunInParallelAndShareNothing() throws Exception {
        Files.createDirectory(folder.resolve("sub"));
        assertThatThrownBy(() -> SqlTestRunner.find(List.of(folder))).hasMessageContaining("no .sql file");
        for (int i = 0; i < 6; i++) {
            Files.writeString(
                    folder.resolve("sub/" + i + ".SQL"),
                    "CREATE VIEW v AS SELECT " + i + " n; SELECT n FROM v;\n--> " + i);
        }
        List<Path> files = SqlTestRunner.find(List.of(folder, folder.resolve("sub/0.SQL")));
        List<FileResult> reported = new ArrayList<>();
        List<FileResult> results = runner.threads(3).run(files, reported::add);
        assertThat(results).hasSize(6).containsExactlyInAnyOrderElementsOf(reported);
        assertThat(results).flatMap(FileResult::failures).isEmpty();
        assertThat(results).map(FileResult::file).isEqualTo(files);
    }
}
