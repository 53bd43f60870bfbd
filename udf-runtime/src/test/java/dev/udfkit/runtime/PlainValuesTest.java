package dev.udfkit.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.udfkit.annotation.Utf8;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Period;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs on Hive 3.1, against which the runtime is compiled. The processor's tests run it on Hive 4. */
class PlainValuesTest {
    enum Color {
        RED
    }

    record Line(int wordCount, Set<Color> colors) {}

    private static Object roundTrip(String type, Object value) {
        TypeInfo info = TypeInfoUtils.getTypeInfoFromTypeString(type);
        return PlainValues.read(Binding.inspectorOf(info), PlainValues.write(info, value));
    }

    static Stream<Arguments> plainValues() {
        return Stream.of(
                Arguments.of("boolean", true),
                Arguments.of("tinyint", Byte.MIN_VALUE),
                Arguments.of("smallint", Short.MIN_VALUE),
                Arguments.of("int", Integer.MIN_VALUE),
                Arguments.of("bigint", Long.MIN_VALUE),
                Arguments.of("float", Float.NaN),
                Arguments.of("double", -0.0),
                Arguments.of("string", "中😀 "),
                Arguments.of("varchar(3)", "a "),
                Arguments.of("char(3)", "a"),
                Arguments.of("binary", new byte[] {0, -1}),
                Arguments.of("decimal(38,2)", new BigDecimal("-100000000000000000000000000000000000")),
                Arguments.of("date", LocalDate.of(1582, 10, 10)),
                Arguments.of("timestamp", LocalDateTime.of(1, 1, 1, 0, 0, 0, 1)),
                Arguments.of("timestamp with local time zone", Instant.ofEpochSecond(-1, 5)),
                Arguments.of("interval_day_time", Duration.ofNanos(-1)),
                Arguments.of("interval_year_month", Period.of(-1, -2, 0)),
                Arguments.of("map<string,array<int>>", Map.of("a", Arrays.asList(1, null))),
                Arguments.of("struct<b:binary>", new Struct(List.of("b"), List.of(new byte[] {1}))),
                Arguments.of("uniontype<int,string>", new Struct(List.of("tag", "value"), List.of(1, "a"))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("plainValues")
    void readsWhatItWrote(String type, Object value) {
        assertThat(roundTrip(type, value)).isEqualTo(value);
        assertThat(roundTrip(type, null)).isNull();
    }

    @Test
    void writesLooserForms() {
        Struct expected = new Struct(List.of("word_count", "colors"), List.of(2L, List.of("RED")));

        assertThat(Stream.of(
                                new Line(2, Set.of(Color.RED)),
                                Map.of("colors", new String[] {"RED"}, "WORDCOUNT", 2.0),
                                List.of(2, List.of(Utf8.of("RED"))))
                        .map(value -> roundTrip("struct<word_count:bigint,colors:array<string>>", value)))
                .containsExactly(expected, expected, expected);
    }

    @Test
    void refusesWhatDoesNotFit() {
        assertThatThrownBy(() -> roundTrip("tinyint", 128)).hasMessage("this Integer does not fit the type tinyint");
        assertThatThrownBy(() -> roundTrip("array<int>", "1")).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> roundTrip("interval_year_month", Period.ofDays(1)))
                .hasMessageContaining("has days");
        assertThatThrownBy(() -> roundTrip("date", LocalDate.MAX)).hasMessageContaining("too far");
    }

    @Test
    void ignoresTheTailOfAReusedBuffer() {
        Text text = new Text("a long value");
        text.set("ab");
        BytesWritable bytes = new BytesWritable(new byte[] {1, 2, 3}, 1);

        assertThat(PlainValues.read(PrimitiveObjectInspectorFactory.writableStringObjectInspector, text))
                .isEqualTo("ab");
        assertThat(PlainValues.read(PrimitiveObjectInspectorFactory.writableBinaryObjectInspector, bytes))
                .isEqualTo(new byte[] {1});
    }
}
