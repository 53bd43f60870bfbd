package dev.udfkit.harness.sql;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.util.VersionInfo;
import org.apache.hive.common.util.HiveVersionInfo;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HiveOnClassPathTest {
    @Test
    void namesTheVersionsThatTheEngineUses() {
        assertThat(HiveVersionInfo.getVersion()).isEqualTo(HiveOnClassPath.HIVE);
        assertThat(VersionInfo.getVersion()).isEqualTo(HiveOnClassPath.HADOOP);
        assertThat(HiveOnClassPath.problem(getClass().getClassLoader())).isNull();
    }

    @Test
    void anOlderHiveGetsThePomChange(@TempDir Path jar) throws IOException {
        Path folder = Files.createDirectories(jar.resolve("META-INF/maven/org.apache.hive/hive-exec"));
        Files.writeString(folder.resolve("pom.properties"), "version=2.3.10");
        try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, null)) {
            assertThat(HiveOnClassPath.problem(loader))
                    .contains(
                            "puts hive-exec 2.3.10",
                            "<artifactId>hive-exec</artifactId>\n    <version>4.1.0</version>");
        }
    }
}
