package dev.udfkit.harness;

import static org.assertj.core.api.Assertions.assertThat;

import dev.udfkit.harness.call.Form;
import dev.udfkit.harness.generate.Simpler;
import dev.udfkit.harness.value.HiveTypes;
import dev.udfkit.harness.value.Values;
import dev.udfkit.runtime.Struct;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.RandomGenerator;
import net.jqwik.api.Shrinkable;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HiveArbitrariesTest {
    record Visit(LocalDate day, List<String> pageNames) {}

    private static List<Object> draw(Arbitrary<Object> values) {
        RandomGenerator<Object> generator = values.generator(100);
        Random random = new Random(1);
        return Stream.generate(() -> generator.next(random).value()).limit(400).toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "boolean",
                "tinyint",
                "smallint",
                "int",
                "bigint",
                "float",
                "double",
                "decimal(5,5)",
                "decimal(38,0)",
                "string",
                "varchar(2)",
                "char(3)",
                "binary",
                "date",
                "timestamp",
                "timestamp with local time zone",
                "interval_day_time",
                "interval_year_month",
                "array<array<int>>",
                "map<date,array<binary>>",
                "struct<a:char(1),b:map<int,double>>",
                "uniontype<int,string>"
            })
    void everyValueAndEveryShrunkValueFitsItsTypeInEveryForm(String name) {
        TypeInfo type = HiveTypes.parse(name);
        List<Object> values = draw(HiveArbitraries.of(name)).subList(0, 60);

        assertThat(values.stream()
                        .flatMap(value -> Stream.concat(
                                Stream.of(value), Simpler.than(value).limit(5))))
                .allMatch(value -> Form.WRITABLE.carrier(type).preserves(value));
        for (Form form : List.of(Form.JAVA, Form.PADDED, Form.REUSED, Form.LAZY_BINARY, Form.OPAQUE)) {
            assertThat(values).as("%s", form).allMatch(form.carrier(type)::preserves);
        }
        assertThat(values.stream().filter(Form.LAZY_TEXT.carrier(type)::preserves))
                .hasSizeGreaterThan(15);
    }

    @Test
    void isRichInEdges() {
        assertThat(draw(HiveArbitraries.of("double"))).contains(null, Double.NaN, Double.NEGATIVE_INFINITY, -0d);
        assertThat(draw(HiveArbitraries.of(String.class))).contains("", "a\ud83d\ude00b");
        assertThat(draw(HiveArbitraries.of("decimal(4,1)")))
                .contains(new BigDecimal("999.9"), new BigDecimal("-999.9"));
        assertThat(draw(HiveArbitraries.of("timestamp")))
                .contains(LocalDateTime.parse("0001-01-01T00:00"), LocalDateTime.parse("2024-03-10T02:30"));
        assertThat(draw(HiveArbitraries.of("array<array<int>>")))
                .contains(List.of(), Collections.singletonList(null))
                .anyMatch(value -> Values.parts(value).stream()
                        .anyMatch(inner -> inner != null && ((List<?>) inner).contains(null)));
    }

    @Test
    void aRecordGivesStructs() {
        assertThat(draw(HiveArbitraries.of(Visit.class)))
                .filteredOn(Objects::nonNull)
                .allMatch(value -> ((Struct) value).names().equals(List.of("day", "page_names")));
    }

    @Test
    void shrinksToTheSimplestValueThatStillFails() {
        Predicate<Object> fails = value -> Values.anyPart(value, part -> part instanceof Integer number && number > 10);
        RandomGenerator<Object> generator = HiveArbitraries.of("array<int>").generator(100);
        Random random = new Random(1);
        Shrinkable<Object> start = Stream.generate(() -> generator.next(random))
                .filter(each -> fails.test(each.value()))
                .findFirst()
                .orElseThrow();

        Shrinkable<Object> smallest = Stream.iterate(
                        start,
                        Objects::nonNull,
                        each -> each.shrink()
                                .filter(next -> fails.test(next.value()))
                                .findFirst()
                                .orElse(null))
                .reduce((first, second) -> second)
                .orElseThrow();

        assertThat(smallest.value()).isEqualTo(List.of(11));
    }
}
