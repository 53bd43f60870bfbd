package dev.udfkit.harness.value;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ComparisonTest {
    @SuppressWarnings("ArrayRecordComponent") // A binary field is under test.
    record Token(int wordCount, byte[] bytes) {}

    private static boolean same(Object a, Object b) {
        return Comparison.EXACT.same(Values.plain(a), Values.plain(b));
    }

    @Test
    void numbersCompareByValue() {
        assertThat(same(2, 2L) && same(new BigDecimal("2.50"), 2.5) && same(Double.NaN, Float.NaN) && same(0.1f, 0.1))
                .isTrue();
        assertThat(same(Long.MAX_VALUE, Long.MAX_VALUE - 1) || same(0.1 + 0.2, 0.3) || same(1, "1") || same(null, 0))
                .isFalse();
        assertThat(Comparison.EXACT.allowingRounding().same(0.1 + 0.2, 0.3)).isTrue();
    }

    @Test
    void aStructMatchesByNameOrByPosition() {
        Token token = new Token(1, new byte[] {2});

        assertThat(same(token, Map.of("bytes", new byte[] {2}, "WORD_COUNT", 1))
                        && same(token, List.of(1, new byte[] {2})))
                .isTrue();
        assertThat(same(token, Map.of("word_count", 1)) || same(token, List.of(new byte[] {2}, 1)))
                .isFalse();
    }

    @Test
    void orderMattersExceptInSetsAndMaps() {
        assertThat(same(Set.of(1, 2), List.of(2, 1)) && same(Map.of(1L, 1, 2L, 2), Map.of(2, 2, 1, 1)))
                .isTrue();
        assertThat(same(List.of(1, 2), List.of(2, 1))
                        || Comparison.EXACT.inAnyOrder().same(List.of(1, 1, 2), List.of(1, 2, 2)))
                .isFalse();
    }

    @Test
    void aColumnHasTheNarrowestTypeThatHoldsItsValues() {
        assertThat(HiveTypes.ofValues(Arrays.asList(null, List.of(), List.of(1), List.of(2L))))
                .hasToString("array<bigint>");
        assertThat(HiveTypes.ofValues(List.of(new BigDecimal("100"), new BigDecimal("0.05"))))
                .hasToString("decimal(5,2)");
        assertThat(HiveTypes.of(Token.class)).hasToString("struct<word_count:int,bytes:binary>");
    }
}
