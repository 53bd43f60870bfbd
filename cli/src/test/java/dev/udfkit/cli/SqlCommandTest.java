package dev.udfkit.cli;

import static dev.udfkit.cli.Run.udfkit;
import static org.assertj.core.api.Assertions.assertThat;

import dev.udfkit.cli.session.CommandSession;
import dev.udfkit.cli.session.Settings;
import dev.udfkit.engine.Engine;
import dev.udfkit.engine.EngineOptions;
import dev.udfkit.engine.Session;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SqlCommandTest {
    @TempDir
    Path folder;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    @Test
    void printsOnlyRows() {
        assertThat(udfkit("sql", "-e", "-- two\ncreate table t (a int); select 1, '中', null; select array('a')")
                        .rows())
                .isEqualTo("1\t中\tNULL\n[\"a\"]\n");
    }

    @Test
    void runsPipedInputUpToQuit() {
        assertThat(Run.with(Map.of(), "\uFEFFselect 1;\r\nquit;\r\nselect 2;", "sql")
                        .rows())
                .isEqualTo("1\n");
    }

    @Test
    void theLaunchersTrainingScriptRuns() {
        assertThat(udfkit("sql", "-f", "src/main/launcher/training.sql").rows()).startsWith("1\nADA\t");
    }

    @Test
    void takesTheHiveCliOptions() throws IOException {
        Path init = file("init.sql", "set hivevar:c=3;");
        Path script = file("main.sql", "select ${a}, '${b}', ${c}, current_database() db;");
        assertThat(udfkit(
                                "sql",
                                "-S",
                                "-i",
                                init,
                                "-f",
                                script,
                                "-d",
                                "a=1",
                                "-hivevar",
                                "b=x=\"y",
                                "--database",
                                "shop",
                                "-hiveconf",
                                "hive.cli.print.header=true")
                        .rows())
                .isEqualTo("_c0\t_c1\t_c2\tdb\n1\tx=\"y\t3\tshop\n");
    }

    @Test
    void stopsAtTheFirstFailureAndNamesItsPlace() throws IOException {
        Path script = file("main.sql", "select 1;\nselect nope;\nselect 3;");
        Run run = udfkit("sql", "-f", script);
        assertThat(run.failure(1)).startsWith(script + ":2:8:").doesNotContain("\tat ");
        assertThat(run.out()).isEqualTo("1\n");
    }

    @Test
    void goesOnAfterAFailureWhenToldButStillFails() {
        Run run = udfkit("sql", "-Dhive.cli.errors.ignore=true", "-e", "select nope; select 2");
        assertThat(run.failure(1)).contains("nope");
        assertThat(run.out()).isEqualTo("2\n");
    }

    @Test
    void sourcesAScriptThatAVariableNames() throws IOException {
        file("part.sql", "select 'inner';");
        assertThat(udfkit("sql", "--hivevar", "dir=" + folder, "-e", "source ${dir}/part.sql; select 'outer'")
                        .rows())
                .isEqualTo("inner\nouter\n");
    }

    @Test
    void refusesAScriptThatSourcesItself() throws IOException {
        Path loop = file("loop.sql", "source " + folder.resolve("loop.sql") + ";");
        assertThat(udfkit("sql", "-f", loop).failure(1)).contains("Is there a loop?");
    }

    @Test
    void readsAFileAsATable() throws IOException {
        Path csv = file("people.csv", "id|name\n007|Ada\n");
        assertThat(udfkit(
                                "sql",
                                "--table",
                                "people=" + csv,
                                "--table-option",
                                "people.delimiter=|",
                                "--format",
                                "json",
                                "-e",
                                "select * from people")
                        .rows())
                .isEqualTo("{\"id\":\"007\",\"name\":\"Ada\"}\n");
    }

    @Test
    void csvOutputReadsBackAsTheSameRows() throws IOException {
        String query = "select posexplode(array('', null, ' a ', '\\\\N', 'NULL', 'x|y')) as (n, v)";
        Path csv = file("t.csv", udfkit("sql", "--format", "csv", "-e", query).rows());
        assertThat(udfkit("sql", "--table", "t=" + csv, "--format", "json", "-e", "select * from t")
                        .rows())
                .isEqualTo(udfkit("sql", "--format", "json", "-e", query).rows());
    }

    @Test
    void aHeaderThatNothingConfirmsIsToldOnStandardError() throws IOException {
        Run run = udfkit("sql", "--table", "t=" + file("t.csv", "Ann,Oslo\nBob,Rome\n"), "-e", "select * from t");
        assertThat(run.out()).isEqualTo("Bob\tRome\n");
        assertThat(run.err()).contains("t.csv:1: Took this line as the header", "ann, oslo", "t.header=0");
    }

    @Test
    void writesOutsideTheEngineOnlyWhereAllowed() {
        String sql = "insert overwrite directory 'hdfs://nn/out/rows' select 1";
        assertThat(udfkit("sql", "--map", "hdfs://nn/out=" + folder, "-e", sql).failure(1))
                .contains("--allow-write");
        assertThat(folder).isEmptyDirectory();
        udfkit("sql", "--map", "hdfs://nn/out=" + folder, "--allow-write", folder, "-e", sql)
                .rows();
        assertThat(folder.resolve("rows")).isNotEmptyDirectory();
    }

    @Test
    void takesUpARebuiltJarAtTheNextStatement() throws IOException {
        try (Engine engine = Engine.open(EngineOptions.defaults());
                Session session = new CommandSession(engine.openSession(), new Settings(Engine::isPinned))) {
            Path jar = Jars.greeting(folder, "Hello");
            session.addFunctions(jar);
            assertThat(session.execute("select greet('Ada')").lines()).containsExactly("Hello Ada");
            Files.delete(jar);
            assertThat(session.execute("select greet('Ada')").lines()).containsExactly("Hello Ada");
            Jars.greeting(folder, "Good morning");
            assertThat(session.execute("select greet('Ada')").lines()).containsExactly("Good morning Ada");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sql -e 1 -f x                      | not both
            sql -f missing.sql                 | Cannot read missing.sql: there is no such file.
            sql --jar missing.jar              | missing.jar is not a file
            sql --hivevar novalue              | needs a name, an equals sign and a value
            sql --format xml                   | xml
            sql --timeout soon                 | not a number of seconds
            sql --table-option t.schema=x      | name of a --table
            sql --target cluster               | --target is local or a URL
            sql --target jdbc:hive2://         | --target is local or a URL
            sql jdbc:hive2://h/;password=s3cr3 | password=***
            test                               | FILE_OR_DIR
            test missing                       | no such file
            serve --port 70000                 | --port
            sqll                               | Did you mean
            """)
    void explainsWrongUsage(String line, String message) {
        Run run = udfkit((Object[]) line.split(" ", -1));
        assertThat(run.failure(2)).contains(message).doesNotContain("s3cr3");
        assertThat(run.out()).isEmpty();
    }
}
