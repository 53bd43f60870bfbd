package dev.udfkit.engine.files;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.udfkit.engine.SqlException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class CsvTableTest extends Loading {
    private static final String CLEAN = """
            id,first_name,zip,born,amount
            1,José,01234,1990-01-25,1234.5
            2,"张, ""伟\""",90210,1985-12-03,-0.75
            """;
    private static final String TABLE = """
            id int, first_name string, zip string, born date, amount double
            1|José|01234|1990-01-25|1234.5
            2|张, "伟"|90210|1985-12-03|-0.75""";

    Stream<String> savedForms() {
        String semicolons = CLEAN.replace(',', ';').replace("张;", "张,");
        return Stream.of(
                CLEAN,
                CLEAN.strip(),
                "\uFEFF" + CLEAN.replace("\n", "\r\n"),
                CLEAN.replace('\n', '\r'),
                semicolons,
                "sep=;\n" + semicolons,
                semicolons.replace('.', ','),
                semicolons.replace("1234.5", "1.234,5").replace("-0.75", "−0,75"),
                semicolons.replace(';', '\t'),
                CLEAN.replace(",", ", ").replace("张, ", "张,"),
                CLEAN.replace("\n", ",\n"),
                CLEAN.replace("\n2", "\n,,,,\n\n  \n2") + ",,,,\n",
                "Customers\n" + CLEAN,
                "Customers of 2024,,,,\n,,,,\n" + CLEAN,
                "# Exported: Jan 5, 2024\n# By: me\n" + CLEAN,
                CLEAN.replace("id,first_name", "ID , First Name"),
                CLEAN.replace("1234.5", "\"1,234.50\""),
                CLEAN.replace("1234.5", "1.2345E+03"),
                CLEAN.replace("1990-01-25", "25/01/1990").replace("1985-12-03", "03/12/1985"),
                CLEAN.replace("1990-01-25", "1/25/1990").replace("1985-12-03", "12/3/1985"),
                CLEAN.replace("1990-01-25", "25 Jan 1990").replace("1985-12-03", "\"December 3, 1985\""),
                CLEAN.replace("1990-01-25", "1990/1/25").replace("1985-12-03", "1985年12月3日"));
    }

    @ParameterizedTest
    @MethodSource
    void savedForms(String text) throws IOException {
        assertThat(load("a.CSV", text)).isEqualTo(TABLE);
        assertThat(notices).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
            2147483648 1 > bigint 2147483648 1
            9007199254740993 1 > bigint 9007199254740993 1
            123456789012345678901234 1 > string 123456789012345678901234 1
            +4712345678 1 > string +4712345678 1
            12E45 1 > string 12E45 1
            0.30000000000000004 NaN > double 0.30000000000000004 NaN
            12345678901234567.89 1 > decimal(38,2) 12345678901234567.89 1.00
            1 NA > int 1 NULL
            ZA NA NULL > string ZA NA NULL
            1 1a > string 1 1a
            TRUE false > boolean true false
            1.2.3 1.2 > string 1.2.3 1.2
            0001-01-01 1582-10-10 > date 0001-01-01 1582-10-10
            """)
    void typesLoseNothing(String cells, String expected) throws IOException {
        assertThat(load("a.csv", "v\n" + cells.replace(' ', '\n'))).isEqualTo("v " + expected.replace(' ', '\n'));
    }

    @Test
    void typesFollowFromEveryRow() throws IOException {
        assertThat(load("a.csv", "v\n" + "1\n".repeat(20_000) + "007\n1"))
                .startsWith("v string")
                .endsWith("007\n1");
    }

    @Test
    void aLongFileKeepsItsOrderAndNamesItsFirstFault() throws IOException {
        String rows = IntStream.range(0, 60_000).mapToObj(i -> "\n" + i).collect(joining());
        assertThat(load("a.csv", "v" + rows)).isEqualTo("v int" + rows);
        for (String between : List.of("", rows)) {
            assertThatThrownBy(() -> load("a.csv", "v" + rows + "\nx\n0" + between + "\n1,2\n3\n", "schema=v int"))
                    .isInstanceOf(SqlException.class)
                    .hasMessageContaining("a.csv:60002: Column v has 'x'");
        }
    }

    @Test
    void quotedTextIsKeptWhole() throws IOException {
        assertThat(load("a.csv", "a,b\r\n\" x\r\ny\1\",\"\"\r\n")).isEqualTo("a string, b string\n x\ny\1|");
        assertThat(load("a.tsv", "a\tb\tc\n\t\"x\"\t5\" nail\n")).endsWith("\nNULL|x|5\" nail");
    }

    Stream<Arguments> quotesTellTextFromNull() {
        String allQuoted = "'a','n'\n'','1'\n'',''\n'x',''";
        return Stream.of(
                arguments("a,n\n'',1\n,2\n'\\N',3\n\\N,4\nx,''", "trim=true", "|1 NULL|2 \\N|3 NULL|4 x|NULL"),
                arguments("a\nx\n''\n\ny", "trim=true", "x  y"),
                arguments("a,n\n'',\n'',1", "schema=a varchar(3)", "|NULL |1"),
                arguments("a,n\n'',1\n'',''\nTotal,1\n'',''", "footer=1", "|1 |NULL"),
                arguments("a,n\n'?',1\n'',2", "null=?", "NULL|1 |2"),
                arguments("a,n\n'',1\n'',''", "quoted-empty=null", "NULL|1"),
                arguments(allQuoted, "trim=true", "NULL|1 x|NULL"),
                arguments(allQuoted + "\n,'2'", "trim=true", "|1 |NULL x|NULL NULL|2"),
                arguments(allQuoted, "quoted-empty=text", "|1 |NULL x|NULL"));
    }

    @ParameterizedTest
    @MethodSource
    void quotesTellTextFromNull(String text, String option, String rows) throws IOException {
        String table = load("a.csv", text.replace('\'', '"'), option);
        assertThat(table.substring(table.indexOf('\n') + 1)).isEqualTo(rows.replace(' ', '\n'));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
            Ann,Oslo Bob,Rome Cy,Oslo      > which line 3 has as a value
            red blue red                   > which line 3 has as a value
            Ann,Oslo Bob,Rome Ann,Oslo     > The header appears again
            Ann,Ann Bob,Rome               > Two columns are named ann
            ,Oslo Bob,Rome                 > an empty cell
            Ann,,Oslo Bob,B,Rome           > has values but no name
            Ann,Oslo, Bob,Rome,B           > has values but no name
            Ann,true Bob,false             > looks like data
            Ann,NA Bob,3                   > looks like data
            Ann,ann@example.org Bob,none   > looks like data
            Ann,12:30 Bob,late             > looks like data
            """)
    void aFirstRowThatMayBeDataIsRefused(String rows, String cause) throws IOException {
        String text = rows.replace(' ', '\n');
        assertThatThrownBy(() -> load("a.csv", text)).hasMessageContainingAll(cause, "no header row", "header=0");
        assertThat(load("a.csv", text, "header=0").lines().skip(1)).hasSameSizeAs(rows.split(" "));
    }

    @Test
    void aHeaderThatNothingConfirmsIsTold() throws IOException {
        String text = "Name,City\nBob,Rome";
        assertThat(load("a.csv", text)).isEqualTo("name string, city string\nBob|Rome");
        assertThat(notices).singleElement().asString().contains("a.csv:1: ", "are name, city.", "header=0 or 1");
        for (String option : List.of("header=1", "header=0", "schema=city string")) {
            load("a.csv", text, option);
            assertThat(notices).isEmpty();
        }
        assertThat(load("a.csv", ",word\n0,the\n1,a")).startsWith("c1 int, word string");
        assertThat(load("a.csv", "word,n\nword,1")).endsWith("\nword|1");
        assertThat(notices).isEmpty();
    }

    @Test
    void timesKeepTheirMeaning() throws IOException {
        assertThat(load("a.csv", "v\n2024-03-10T02:30:00.123456789Z\n1/13/2024 12:05 AM"))
                .isEqualTo("v timestamp\n2024-03-10 02:30:00.123456789\n2024-01-13 00:05:00");
        load("a.csv", "v\n2024-01-01T02:00:00+02:00");
        assertThat(session.execute("SELECT unix_timestamp(v) FROM t").lines()).containsExactly("1704067200");
    }

    Stream<Arguments> ambiguities() {
        return Stream.of(
                arguments(
                        "d\n01/02/2024", "a.csv:2: Column d has '01/02/2024'", "date-order=dmy", "d date\n2024-02-01"),
                arguments("d\n1/2/24", "century", "date-format=d/M/yy", "d date\n2024-02-01"),
                arguments("d\n01-Feb-24", "century", "date-format=d-MMM-yy", "d date\n2024-02-01"),
                arguments(
                        "d\n2024-01-01\n2024-02-30", "a.csv:3:", "schema=d string", "d string\n2024-01-01\n2024-02-30"),
                arguments("a;n\nx;1.234", "decimal mark", "decimal=comma", "a string, n int\nx|1234"),
                arguments("n\n$5.50\n(2)", "unit", "schema=n double", "n double\n5.5\n-2.0"),
                arguments("1,Ann\n2,Bob", "no header", "header=0", "c1 int, c2 string\n1|Ann\n2|Bob"),
                arguments("a,n\n,kg\nx,1", "units", "header=2", "a string, n int\nx|1"),
                arguments("Who,,What\na,b,c\nx,y,1", "group names", "skip=1", "a string, b string, c int\nx|y|1"),
                arguments("a,n\nx,1\nTotal,1", "totals row", "footer=1", "a string, n int\nx|1"),
                arguments(
                        "a,b\nx,1\ny", "a.csv:3: This row has 1 fields", "ragged=true", "a string, b int\nx|1\ny|NULL"),
                arguments("a,b;c\nx,y;z", "split every row", "delimiter=,", "a string, b_c string\nx|y;z"),
                arguments("people\na,b\nx,y", "may be a title", "skip=1", "a string, b string\nx|y"));
    }

    @ParameterizedTest
    @MethodSource
    void ambiguities(String text, String cause, String option, String table) throws IOException {
        assertThatThrownBy(() -> load("a.csv", text))
                .isInstanceOf(SqlException.class)
                .hasMessageContainingAll(cause, option);
        assertThat(load("a.csv", text, option)).isEqualTo(table);
    }

    @Test
    void spreadsheetDayNumbers() throws IOException {
        assertThatThrownBy(() -> load("a.csv", "order_date\n45322")).hasMessageContaining("date-format=excel");
        assertThat(load("a.csv", "order_date,n\n45322,45322", "schema=order_date date", "date-format=excel"))
                .isEqualTo("order_date date, n int\n2024-01-31|45322");
    }

    Stream<Arguments> refusals() {
        return Stream.of(
                arguments("", "trim=true", "is empty"),
                arguments("a,b\n1,2\n\uFEFFa,b\n3,4", "trim=true", "a.csv:3: The header appears again"),
                arguments("a,b\n1,\"x\n2,y\n", "trim=true", "a.csv:2: A quote opens"),
                arguments("a,b\n1,\"x\"y\"\n", "trim=true", "a.csv:2: This row is not valid CSV"),
                arguments("a,b\n1,x\n2,y,z\n3,w", "trim=true", "a.csv:3: This row has 3 fields"),
                arguments("a,A\n1,2", "trim=true", "Two columns are named a"),
                arguments("a\n1", "delimeter=;", "has no table option delimeter"),
                arguments("a\n1", "schema=b int", "names b, but the file's columns are a"),
                arguments("a\n1", "schema=a integr", "Cannot read 'a integr'"),
                arguments("a\n1\nx", "schema=a int", "a.csv:3: Column a has 'x'"),
                arguments("a\n300", "schema=a tinyint", "does not fit"),
                arguments("a\n1.005", "schema=a decimal(5,2)", "does not fit"),
                arguments("a\nlong", "schema=a varchar(2)", "does not fit"));
    }

    @ParameterizedTest
    @MethodSource
    void refusals(String text, String option, String message) {
        assertThatThrownBy(() -> load("a.csv", text, option))
                .isInstanceOf(SqlException.class)
                .hasMessageContaining(message);
        assertThat(session.execute("SHOW TABLES").lines()).isEmpty();
    }

    @Test
    void otherEncodingsAreNamed() throws IOException {
        Path latin = Files.writeString(
                folder.resolve("l.csv"), "a\n" + "x\n".repeat(9000) + "é", Charset.forName("windows-1252"));
        assertThatThrownBy(() -> load(latin))
                .hasMessageContainingAll("l.csv:9002: This text is not UTF-8", "encoding=");
        assertThat(load(latin, "encoding=windows-1252")).endsWith("\né");
        Path wide = Files.writeString(folder.resolve("u.csv"), CLEAN, UTF_16);
        assertThat(load(wide, "encoding=UTF-16")).isEqualTo(TABLE);
        assertThatThrownBy(() -> load(wide, "encoding=windows-1252")).hasMessageContaining("is not windows-1252");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
            "so > it goes"
            "so" she said > no
            "so > it goes
            """)
    void quotesThatMayBePlainTextNameTheirOption(String first, String second) throws IOException {
        String text = "id\tsaid\n1\t" + first + "\n2\t" + second + "\n";
        assertThatThrownBy(() -> load("a.tsv", text)).hasMessageContainingAll("a.tsv:2: ", "quote=none");
        assertThat(load("a.tsv", text, "quote=none")).isEqualTo("id int, said string\n1|" + first + "\n2|" + second);
    }

    @Test
    void aSpreadsheetsTsvMayQuoteALineBreak() throws IOException {
        assertThat(load("a.tsv", "id\tsaid\n1\t\"a\nb\"\n")).endsWith("\n1|a\nb");
        assertThat(load("a.tsv", "id\tsaid\n1\t\"a\nb\tc\"\n", "quote=double")).endsWith("\n1|a\nb|c");
    }

    @Test
    void endlessRowsAreRefused() {
        String half = "x".repeat(Source.MAX_ROW_LENGTH / 2 + 1);
        for (String row : List.of(half + "," + half, "1,\"" + half + half)) {
            assertThatThrownBy(() -> load("a.csv", "a,b\n1,2\n" + row, "delimiter=,"))
                    .hasMessageContaining("a.csv:3: This row is longer");
        }
    }

    @Test
    void gzip() throws IOException {
        Path file = folder.resolve("a b#%.csv.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
            out.write(CLEAN.getBytes(UTF_8));
        }
        assertThat(load(file)).isEqualTo(TABLE);
    }

    @Test
    void statementsCannotTouchTheFile() throws IOException {
        load("a.csv", CLEAN);
        assertThat(session.execute("INSERT OVERWRITE TABLE t SELECT * FROM t WHERE id = 2; SELECT zip FROM t")
                        .lines())
                .containsExactly("90210");
        session.execute("TRUNCATE TABLE t; DROP TABLE t").drain();
        assertThat(folder.resolve("a.csv")).usingCharset(UTF_8).hasContent(CLEAN);
    }
}
