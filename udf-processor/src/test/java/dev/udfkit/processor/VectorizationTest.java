package dev.udfkit.processor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.udfkit.engine.Session;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs queries over ORC with and without vectorization, on seeded random rows, and demands the same results. */
@ExtendWith(Fixtures.Resolver.class)
class VectorizationTest {
    private static final int BATCH = 1024;

    /** For each SQL type: a column, an expression and a literal. */
    private static final List<String> BOOLEANS = List.of("bo", "i > 0", "true");

    private static final List<String> TINYINTS = List.of("ti", "ti + ti", "-3Y");
    private static final List<String> SMALLINTS = with(TINYINTS, "si", "si * si", "300S");
    private static final List<String> INTS = with(SMALLINTS, "i", "i * i", "16777217");
    private static final List<String> BIGINTS = with(INTS, "bi", "bi + 1", "9007199254740993L");
    private static final List<String> DECIMALS =
            with(BIGINTS, "small", "small + small", "small * 1.5", "big", "-big", "1.50", "123456789012345678901.25");
    private static final List<String> FLOATS = with(DECIMALS, "f", "f * f", "CAST(0.1 AS float)");
    private static final List<String> DOUBLES = with(FLOATS, "d", "d / 3", "0.1D");
    private static final List<String> DATES = List.of("dt", "date_add(dt, 1)", "date'1500-03-01'");
    private static final List<String> TIMESTAMPS =
            List.of("ts", "CAST(dt AS timestamp)", "timestamp'1969-12-31 23:59:58.123456789'");
    private static final List<String> DATE_TEXTS = texts("CAST(dt AS string)", "'2020-02-29'");
    private static final List<String> STRINGS = Stream.of(
                    DOUBLES, DATES, TIMESTAMPS, texts("s", "'é '"), List.of("vc", "ch"))
            .flatMap(List::stream)
            .toList();

    private static Session rows;
    private static Session batches;

    private static List<String> with(List<String> narrower, String... more) {
        return Stream.concat(narrower.stream(), Stream.of(more)).toList();
    }

    /** Each text as a string, a varchar and a char. */
    private static List<String> texts(String... texts) {
        return Stream.of(texts)
                .flatMap(text -> Stream.of(text, "CAST(" + text + " AS varchar(30))", "CAST(" + text + " AS char(30))"))
                .toList();
    }

    @BeforeAll
    static void createTable(Fixtures fixtures, @TempDir Path folder) throws IOException {
        Random random = new Random(20_270_102);
        List<String> lines = new ArrayList<>();
        List<String> repeated = randomRow(random);
        // One batch each with no NULL, one repeating value, only NULLs, and a mixture.
        for (int id = 0; id < 3 * BATCH + 300; id++) {
            int batch = id / BATCH;
            lines.add((batch == 1 ? repeated : randomRow(random))
                    .stream()
                            .map(value -> batch == 2 || (batch == 3 && random.nextInt(4) == 0) ? "\\N" : value)
                            .collect(joining("|", id + "|", "")));
        }
        Path file = Files.write(folder.resolve("rows.txt"), lines);
        fixtures.sql("""
                CREATE TABLE staged (id int, bo boolean, ti tinyint, si smallint, i int, bi bigint, f float, d double,
                  small decimal(8,2), big decimal(30,8), s string, vc varchar(4), ch char(6), bin binary, dt date,
                  ts timestamp, color string) ROW FORMAT DELIMITED FIELDS TERMINATED BY '|';
                LOAD DATA LOCAL INPATH '%s' INTO TABLE staged;
                CREATE TABLE samples STORED AS ORC AS SELECT * FROM staged""".formatted(file.toUri()));
        rows = open(fixtures, false);
        batches = open(fixtures, true);
    }

    private static Session open(Fixtures fixtures, boolean vectorized) {
        Session session = fixtures.openSession();
        session.execute("SET hive.fetch.task.conversion=none; SET hive.vectorized.execution.enabled=" + vectorized)
                .drain();
        return session;
    }

    @AfterAll
    static void closeSessions() {
        rows.close();
        batches.close();
    }

    private static List<String> randomRow(Random random) {
        LocalDateTime time = LocalDateTime.ofEpochSecond(
                random.nextLong(-9_000_000_000L, 9_000_000_000L), random.nextInt(1_000_000_000), ZoneOffset.UTC);
        return Stream.of(
                        random.nextBoolean(),
                        (byte) random.nextInt(),
                        (short) random.nextInt(),
                        random.nextInt(),
                        random.nextLong() >> random.nextInt(64),
                        (float) random.nextGaussian(),
                        random.nextGaussian() * 1e6,
                        BigDecimal.valueOf(random.nextInt(-9999, 9999), random.nextInt(3)),
                        BigDecimal.valueOf(random.nextLong() >> random.nextInt(64), random.nextInt(9))
                                .toPlainString(),
                        randomText(random),
                        randomText(random),
                        randomText(random),
                        java.util.Base64.getEncoder()
                                .encodeToString(randomText(random).getBytes(UTF_8)),
                        time.toLocalDate(),
                        time.format(DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss.SSSSSSSSS", Locale.ROOT)),
                        random.nextBoolean() ? "RED" : "GREEN")
                .map(String::valueOf)
                .toList();
    }

    private static String randomText(Random random) {
        List<String> letters = List.of("a", "B", " ", "é", "中", "😀");
        return random.ints(random.nextInt(6), 0, letters.size())
                .mapToObj(letters::get)
                .collect(joining());
    }

    static Stream<Arguments> parameterTypes() {
        return Stream.of(
                Arguments.of("boolean", BOOLEANS),
                Arguments.of("tinyint", TINYINTS),
                Arguments.of("smallint", SMALLINTS),
                Arguments.of("int", INTS),
                Arguments.of("bigint", BIGINTS),
                Arguments.of("decimal", DECIMALS),
                Arguments.of("float", FLOATS),
                Arguments.of(
                        "double",
                        with(DOUBLES, texts("CAST(i AS string)", "' 1e3'").toArray(String[]::new))),
                Arguments.of("string", STRINGS),
                Arguments.of("utf8", STRINGS),
                Arguments.of("binary", List.of("bin", "echo_binary(bin)", "binary('ab')")),
                Arguments.of("date", with(DATES, DATE_TEXTS.toArray(String[]::new))),
                Arguments.of("timestamp", with(TIMESTAMPS, DATE_TEXTS.toArray(String[]::new))),
                Arguments.of("duration", List.of("dt - date'2000-01-01'", "INTERVAL '1 02:03:04.5' DAY TO SECOND")),
                Arguments.of(
                        "period",
                        List.of(
                                "interval_year_month(concat(abs(CAST(ti AS int)), '-1'))",
                                "INTERVAL '1-2' YEAR TO MONTH")),
                Arguments.of("color", with(texts("color"), "'RED'")));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("parameterTypes")
    void agreesForEveryTypeThatConverts(String type, List<String> arguments) {
        List<String> calls = new ArrayList<>();
        for (String argument : arguments) {
            calls.add("show_%s(id, %s)".formatted(type, argument));
            calls.add("show_%1$s(id, echo_%1$s(%2$s))".formatted(type, argument));
        }
        String first = arguments.get(0);
        calls.add("CASE WHEN id %% 3 = 0 THEN show_%1$s(0, %2$s) WHEN bo THEN show_%1$s(1, echo_%1$s(%2$s)) END"
                .formatted(type, first));
        calls.add("echo_%s(%s)".formatted(type, first));
        agree(calls, "id % 7 <> 0 OR id < " + BATCH);
    }

    @Test
    void choosesTheOverloadThatRowsDo() {
        List<String> calls = Stream.of("bo", "ti", "si", "i", "bi", "f", "d", "small", "CAST(i AS string)")
                .map(argument -> "show(" + argument + ")")
                .toList();
        assertThat(agree(calls, "id = 0").get(0).replaceAll(" [^\t]*", ""))
                .isEqualTo("0\tboolean\tint\tint\tint\tlong\tdouble\tdouble\tdouble\tdouble");
    }

    @Test
    void agreesOnMixedColumnsLiteralsAndNullResults() {
        agree(
                List.of(
                        "plus(i, bi)",
                        "plus(1, plus(si, 2))",
                        "half(i)",
                        "or_positive(ti)",
                        "clip(s, 1, vc)",
                        "clip('hello', pmod(i, 5), s)",
                        "weigh(small + small, 1.125, small)",
                        "weigh(2, small, small - 1) + small",
                        "weigh(small, small, 0.001) > 3",
                        "matches(s, '^b', 2)",
                        "IF(ti = 0, NULL, ratio(i, ti))"),
                "true");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "is_even(i)",
                "id > 10 AND or_positive(ti) AND matches(s, 'a')",
                "is_even(ti) OR echo_boolean(bo) OR NOT is_even(si)",
                "half(i) > 0 AND echo_decimal(small + small) < 1.5"
            })
    void agreesInFilters(String condition) {
        agree(List.of("plus(id, 1)"), condition);
    }

    @Test
    void keepsViewsApartFromColumnsThatHiveReuses() {
        agree(
                List.of(
                        "echo_utf8(s)",
                        "echo_utf8(upper(s))",
                        "concat(echo_utf8(lower(s)), echo_utf8(vc), upper(vc))",
                        "echo_utf8(echo_utf8(concat(s, 'x')))",
                        "lower(vc)"),
                "true");
    }

    @Test
    void keepsStateAcrossBatches() {
        agree(List.of("next_number()", "previous(upper(s))"), "true");
    }

    @Test
    void namesTheGeneratedClassInThePlan() {
        assertThat(plan("SELECT sum(plus(i, 2)) FROM samples WHERE is_even(bi)"))
                .contains("PlusUdf.OnColumnLiteral(col 4:int, val 2)", "IsEvenUdf.FilterOnColumn(col 5:bigint)")
                .doesNotContain("VectorUDFAdaptor(");
    }

    @Test
    void fallsBackToRowsForOtherSignatures() {
        String query =
                "SELECT id, glue('-', s, vc), plus(i, CAST(NULL AS bigint)), head(array(i)) FROM samples WHERE id % 50 = 0";
        assertThat(plan(query)).contains("VectorUDFAdaptor(");
        assertThat(batches.execute(query).lines()).isEqualTo(rows.execute(query).lines());
    }

    @Test
    void closesTheInstanceAtTheEndOfATask(Fixtures fixtures) throws ReflectiveOperationException {
        Number open = (Number) fixtures.load("Scalars$Matches").getField("OPEN").get(null);
        int before = open.intValue();
        agree(List.of("matches(s, 'a')"), "id < 5");
        assertThat(open.intValue()).isEqualTo(before);
    }

    private static String plan(String query) {
        return String.join(
                "\n",
                batches.execute("EXPLAIN VECTORIZATION EXPRESSION " + query).lines());
    }

    private static List<String> agree(List<String> calls, String condition) {
        String query = "SELECT id, " + String.join(", ", calls) + " FROM samples WHERE " + condition;
        String plan = plan(query);
        assertThat(plan).contains("vectorized: true", "Udf.On");
        assertThat(Pattern.compile("VectorUDFAdaptor\\(\\w+")
                        .matcher(plan)
                        .results()
                        .map(found -> found.group()))
                .noneMatch(adaptor -> adaptor.matches(
                        ".*\\((show|echo|plus|half|or_|clip|weigh|matches|ratio|is_even|next_|previous).*"));
        List<String> expected = rows.execute(query).lines();
        List<String> actual = batches.execute(query).lines();
        assertThat(actual).isNotEmpty().hasSameSizeAs(expected);
        for (int row = 0; row < expected.size(); row++) {
            if (!actual.get(row).equals(expected.get(row))) {
                assertThat(labelled(calls, actual.get(row)))
                        .containsExactlyElementsOf(labelled(calls, expected.get(row)));
            }
        }
        return actual;
    }

    private static List<String> labelled(List<String> calls, String row) {
        String[] cells = row.split("\t", -1);
        return IntStream.range(0, cells.length)
                .mapToObj(i -> (i == 0 ? "id" : calls.get(i - 1)) + " = " + cells[i])
                .toList();
    }
}
