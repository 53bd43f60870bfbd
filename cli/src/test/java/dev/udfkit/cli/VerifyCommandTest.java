package dev.udfkit.cli;

import static dev.udfkit.cli.Run.udfkit;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VerifyCommandTest {
    @TempDir
    Path folder;

    @Test
    void aCleanJarPrintsOnlyItsSummary() throws IOException {
        Path page = folder.resolve("reports/verify.html");

        Run run = udfkit("verify", Jars.greeting(folder, "Hello"), "--linkage-only", "--offline", "--html", page);

        assertThat(run.status()).isZero();
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).isEqualToIgnoringNewLines("greet.jar: 1 function on hive-4.1: 0 errors, 0 warnings");
        assertThat(page).content().contains("greet");
    }

    @Test
    void anErrorFailsUntilItIsInTheBaseline() throws IOException {
        Path jar = Jars.greeting(folder, "Hello");
        Path known = folder.resolve("known.json");
        String onJava8 = "--engine=hive-4.1@8";

        Run run = udfkit("verify", jar, onJava8, "--linkage-only");

        assertThat(run.status()).isOne();
        assertThat(run.out()).startsWith("error java-level Greet: ");
        assertThat(udfkit("verify", jar, onJava8, "--linkage-only", "--baseline", known, "--update")
                        .status())
                .isZero();
        assertThat(udfkit("verify", jar, onJava8, "--linkage-only", "--baseline", known)
                        .status())
                .isZero();
    }

    @Test
    void tellsWrongUsageFromABadJar() throws IOException {
        Path empty = Files.createFile(folder.resolve("empty.jar"));
        Path absent = folder.resolve("absent");

        assertThat(udfkit("verify", empty).failure(1)).contains("is empty");
        assertThat(udfkit("verify", absent).failure(2)).contains("There is no file");
        assertThat(udfkit("verify", empty, "--engine", "hive-9").failure(2)).contains("choose from hive-2.3");
        assertThat(udfkit("verify", empty, "--update").failure(2)).contains("no baseline");
        assertThat(udfkit("verify", empty, "--baseline", absent).failure(2)).contains("--update");
        assertThat(udfkit("verify", empty, "--suppress", "hang:A").failure(2)).contains("ID:CLASS=REASON");
        assertThat(udfkit("verify", empty, "--html", empty).failure(2)).contains("ends in .html");
    }
}
