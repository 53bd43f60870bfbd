package dev.udfkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code --target} against {@code serve}. compatibility/clients runs it against a stock HiveServer2. */
class TargetTest {
    private static Serving server;

    @TempDir
    Path folder;

    @BeforeAll
    static void start() throws Exception {
        server = new Serving();
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    private static Run remote(Object... arguments) {
        return Run.with(
                Map.of("UDFKIT_HIVE_DRIVER", Run.DRIVER, "UDFKIT_PASSWORD", server.password()),
                "",
                Stream.concat(Stream.of(arguments), Stream.of("--target", server.url()))
                        .toArray());
    }

    @ParameterizedTest
    @ValueSource(strings = {"tsv", "csv", "json", "table"})
    void printsWhatTheLocalEnginePrints(String format) {
        String sql = """
                select true, 1Y, 2S, 3, 4L, cast(0.1 as float), 1e-9D, double('NaN'), cast(1.5 as decimal(5,2)),
                  0.00000001BD, '${who}', cast('c' as char(3)), cast('v' as varchar(3)), binary('bytes'), null,
                  cast(null as int), date '1582-10-10', timestamp '2024-03-10 02:30:00', interval '1-2' year to month,
                  interval '1 2:3:4' day to second, array(1.0D, null), array(1.50BD), map(1.5D, 'a"\\n'),
                  named_struct('at', timestamp '2024-01-01 00:00:00.5', 'tags', array('x')), '=1+1'
                """;
        assertThat(remote("sql", "--format", format, "-d", "who=中; x--y", "-e", sql)
                        .rows())
                .isEqualTo(Run.udfkit("sql", "--format", format, "-d", "who=中; x--y", "-e", sql)
                        .rows());
    }

    @Test
    void registersAJarFromWhereTheServerReadsIt() throws IOException {
        Path here = Jars.greeting(Files.createDirectory(folder.resolve("here")), "Here");
        Path there = Jars.greeting(Files.createDirectory(folder.resolve("there")), "There");
        assertThat(remote("sql", "--jar", here, "-e", "select greet('Ada')").rows())
                .isEqualTo("Here Ada\n");
        assertThat(remote("sql", "--jar", here, "--jar-uri", there.getParent().toUri(), "-e", "select greet('Ada')")
                        .rows())
                .isEqualTo("There Ada\n");
        assertThat(remote("sql", "--jar", here, "--jar-uri", folder, "-e", "select 1")
                        .failure(1))
                .contains("The server cannot read " + folder.resolve("greet.jar"), "--jar-uri");
    }

    @Test
    void neverShowsAPassword() throws IOException {
        Path file = Files.writeString(folder.resolve("password"), "s3cr3t\n");
        assertThat(remote("sql", "--password-file", file, "-e", "select 1").failure(1))
                .contains("Cannot connect", "The password is wrong")
                .doesNotContain("s3cr3t");
        assertThat(Run.with(
                                Map.of("UDFKIT_HIVE_DRIVER", Run.DRIVER),
                                "select 1",
                                "sql",
                                "--target",
                                server.url() + ";user=a;password=s3cr3t")
                        .failure(1))
                .contains("The password is wrong")
                .doesNotContain("s3cr3t");
    }

    @Test
    void testsChangeOnlyTheirScratchDatabases() throws IOException {
        remote("sql", "-e", "create table precious (a int); insert into precious values (7)")
                .rows();
        Files.writeString(folder.resolve("own.sql"), """
                drop table if exists precious;
                create table precious as select a + 1 b from default.precious;
                select b from precious;
                --> 8
                """);
        Files.writeString(folder.resolve("stray.sql"), "create table t (a int); drop table default.precious;");

        assertThat(remote("test", folder).out())
                .contains("only its scratch database")
                .endsWith("1 passed, 1 failed\n");
        assertThat(remote("sql", "-e", "show databases; select a from precious").rows())
                .isEqualTo("default\n7\n");
    }
}
