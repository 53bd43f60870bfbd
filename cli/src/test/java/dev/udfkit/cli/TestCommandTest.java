package dev.udfkit.cli;

import static dev.udfkit.cli.Run.udfkit;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TestCommandTest {
    @TempDir
    Path folder;

    @Test
    void countsFilesAndShowsWhatDiffers() throws IOException {
        Path tests = Files.createDirectory(folder.resolve("tests"));
        Path init = Files.writeString(folder.resolve("init.sql"), "set hivevar:who=Ada;");
        Files.writeString(tests.resolve("good.sql"), "select greet('${who}');\n--> Hello Ada\n");
        Path bad = Files.writeString(tests.resolve("bad.sql"), "select 41;\n--> 42\n");

        Run run = udfkit("test", "--jar", Jars.greeting(folder, "Hello"), "-i", init, tests);

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).contains("FAILED " + bad, "41", "42").endsWith("\n1 passed, 1 failed\n");
    }

    @Test
    void updatesOutcomes() throws IOException {
        Path test = Files.writeString(folder.resolve("a.sql"), "select 41;\n--> 42\n");
        assertThat(udfkit("test", "--update", test).rows()).isEqualTo("updated " + test + "\n1 passed, 0 failed\n");
        assertThat(test).hasContent("select 41;\n--> 41\n");
    }
}
