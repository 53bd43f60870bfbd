package dev.udfkit.processor;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@ExtendWith(Fixtures.Resolver.class)
class ScalarSqlTest {
    private final Fixtures fixtures;

    ScalarSqlTest(Fixtures fixtures) {
        this.fixtures = fixtures;
    }

    /** Each line is an expression, an arrow and its result. All run in one query. */
    private void check(String table) {
        List<String[]> cases = table.lines().map(line -> line.split(" => ", -1)).toList();
        String[] results = fixtures.select(cases.stream().map(pair -> pair[0]).collect(joining(", ")))
                .split("\t", -1);
        assertThat(IntStream.range(0, cases.size()).mapToObj(i -> cases.get(i)[0] + " => " + results[i]))
                .containsExactlyElementsOf(table.lines().toList());
    }

    @Test
    void convertsArgumentsAsHiveDoes() {
        check("""
                clip('hello', 2) => he
                cut(12345, 2Y) => 12
                clip(date'2020-01-02', 4) => 2020
                show_string(1, CAST('ab' AS char(5))) => 1:ab
                show_utf8(1, CAST('中文字' AS varchar(2))) => 1:中文
                echo_double('2.5') => 2.5
                echo_float(16777217) => 1.6777216E7
                show_decimal(1, CAST(1200.5 AS decimal(10,3))) => 1:1200.5
                show_decimal(1, CAST(1200 AS decimal(10,3))) => 1:1200
                echo_date('2020-2-9') => 2020-02-09
                echo_date(date'1500-03-01') => 1500-03-01
                echo_timestamp('2020-02-09') => 2020-02-09 00:00:00
                echo_timestamp('1969-12-31T23:59:59.123456789') => 1969-12-31 23:59:59.123456789
                show_duration(1, -INTERVAL '0 00:00:01.5' DAY TO SECOND) => 1:PT-1.5S
                echo_duration(-INTERVAL '0 00:00:01.5' DAY TO SECOND) => -0 00:00:01.500000000
                show_period(1, INTERVAL '1-2' YEAR TO MONTH) => 1:P1Y2M
                echo_instant(CAST('2020-01-01 00:00:00 UTC' AS timestamp with local time zone)) = CAST('2020-01-01 01:00:00 Europe/Paris' AS timestamp with local time zone) => true
                echo_color('GREEN') => GREEN
                echo_char('x') => x
                lone_surrogate('a') => a?""");
    }

    @Test
    void followsTheNullRule() {
        check("""
                clip(NULL, 2) => NULL
                clip('a', CAST(NULL AS int)) => NULL
                clip('hello', 2, NULL) => he?
                echo_boolean(NULL) => NULL
                echo_double(NULL) => NULL
                show(NULL) => NULL
                show_binary(1, NULL) => 1:null
                half(3) => NULL
                head(NULL) => NULL
                matches('a', NULL) => NULL
                glue('-', 'a', NULL) => a-null""");
    }

    @Test
    void choosesTheClosestOverload() {
        check("""
                show(true) => boolean true
                show(1Y) => int 1
                show(1) => int 1
                show(1L) => long 1
                show(1.5) => double 1.5
                show(CAST(1 AS float)) => double 1.0
                show('1') => double 1.0
                crossed(1, 1L) => first
                total() => 0
                total(1, 2Y, 3L) => 6
                total(array(1, 2.5)) => 3.5""");
    }

    @Test
    void mapsNestedTypes() {
        check("""
                sorted_colors(array('GREEN', 'RED', 'GREEN')) => ["RED","GREEN"]
                sorted_words(array(3, 20)) => ["20","3"]
                grid(array(array(1Y, 2Y), array(3Y))) => [[1,2],[3]]
                same_line(named_struct('extra', 1, 'PRICE', 2.25, 'wordcount', 2Y, 'item_name', 'x')) => {"item_name":"x","word_count":2,"price":2.3}
                same_bean(named_struct('open', true, 'lines', NULL)) => {"open":true,"lines":null}
                same_primitives(named_struct('z', true, 'b', 1Y, 's', 2Y, 'j', 3, 'f', 0.5, 'd', '6', 'c', 'x', 'boxed', NULL)) => {"z":true,"b":1,"s":2,"j":3,"f":0.5,"d":6.0,"c":"x","boxed":null}
                same_series(named_struct('longs', array(1), 'floats', array(2), 'shorts', array(3Y), 'flags', array(true), 'letters', array('a'))) => {"longs":[1],"floats":[2.0],"shorts":[3],"flags":[true],"letters":["a"]}
                same_span(named_struct('low', 1, 'high', 2)) => {"low":1,"high":2}
                swap(named_struct('left', 1, 'right', array('a'))) => {"left":["a"],"right":1}
                nest('k') => {"left":{"left":"k","right":null},"right":{"k":[1.3]}}
                money('-1.005') => -1.01
                money('1E-999999999') => 0.00""");
    }

    @Test
    void givesTypeVariablesSqlEquality() {
        check("""
                has(array(1, 2), 2L) => true
                has(array('a'), CAST('a' AS varchar(3))) => true
                has(array(1.50), 1.5000) => true
                has(array(1.5), 2) => false
                has(array(0D), -CAST('0' AS double)) => true
                has(array(binary('a')), binary('a')) => true
                has(array(named_struct('a', binary('x'), 'b', 1)), named_struct('a', binary('x'), 'b', 1L)) => true
                head(array(map('a', date'2020-01-01'))) => {"a":"2020-01-01"}
                reversed(array(1, NULL, 3)) => [3,null,1]
                biggest(array(2.5, 10)) => 10.0
                as_double(1.25) => 1.25
                flip(map('a', 1)) => {1:"a"}
                among(2, array(1L, 2L)) => true""");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '"', textBlock = """
                    clip('a') => clip does not take 1 argument. Use clip(text string, width int) or clip(
                    clip('a', 1L) => argument 2 cannot be bigint. Use clip(text string, width int)
                    crossed(1, 1) => crossed(int, int) is ambiguous
                    same_span(named_struct('low', 1)) => the field high is missing
                    has(array(1), true) => T cannot be both int and boolean
                    biggest(array(array(1))) => T must be a primitive type that has an order
                    flip(map(1, array(1))) => the key of a map must be a primitive type
                    flip(map(1, NULL)) => a map in the result has a null key
                    total(1, NULL) => argument 'numbers' holds a NULL
                    grid(array(array(1, NULL))) => argument 'rows' holds a NULL
                    sorted_words(array('a', NULL)) => argument 'words' holds a NULL
                    same_span(named_struct('low', 1, 'high', NULL)) => argument 'span' holds a NULL
                    echo_date('2021-02-29') => argument 'x' has text that is not a date
                    echo_double('') => argument 'x' has text that is not a number
                    echo_color('red') => is not one of [RED, GREEN]
                    money('99.995') => too many integer digits for decimal(4,2)
                    money('1E+999999999') => too many integer digits for decimal(4,2)
                    matches('a', p) FROM (SELECT explode(array('a', 'b')) p) t => argument 'regex' must be a constant
                    """)
    void refuses(String call, String message) {
        assertThatThrownBy(() -> fixtures.sql("SELECT " + call)).hasStackTraceContaining(message);
    }

    @Test
    void takesAConstantThatComesAsAColumn() {
        assertThat(fixtures.sql("SELECT matches(w, p, 2) FROM (SELECT stack(2, 'A', 'a', 'b', 'a') AS (w, p)) t"))
                .containsExactly("true", "false");
    }

    @Test
    void keepsStateFromRowToRow() {
        assertThat(fixtures.sql(
                        "SELECT next_number(), previous(upper(w)) FROM (SELECT explode(array('a', 'b', 'c')) w) t"))
                .containsExactly("1\tNULL", "2\tA", "3\tB");
        assertThat(fixtures.sql("SELECT coin() FROM (SELECT explode(array(1, 2, 3))) t"))
                .doesNotHaveDuplicates();
    }

    @Test
    void describesItself() {
        assertThat(fixtures.sql("DESCRIBE FUNCTION EXTENDED cut"))
                .contains(
                        "cut(text string, width int) - Cuts text to a width.",
                        "  width: the most that is kept",
                        "  > SELECT clip('hello', 2);");
    }
}
