package dev.udfkit.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.udfkit.index.FunctionEntry;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(Fixtures.Resolver.class)
class BorrowingTest {
    @Test
    void lendsOnlyToMethodsThatCannotTell(Fixtures fixtures) throws IOException {
        List<FunctionEntry> functions = fixtures.project().index().functions().stream()
                .filter(function -> function.name().matches("(lent|copied)_.*"))
                .toList();

        assertThat(functions).hasSize(26).allSatisfy(function -> {
            String source = fixtures.project().read(function.className().replace('.', '/') + ".java");
            assertThat(source.contains("binding.lender(0)"))
                    .as(function.name())
                    .isEqualTo(function.name().startsWith("lent"));
        });
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '^', textBlock = """
                    lent_sum(xs), lent_scribble(xs) FROM (SELECT explode(array(array(1, 2), array(3), array(4, 5))) xs) t => 3 101.0; 3 103.0; 9 104.0
                    lent_sum(NULL), lent_words(NULL), lent_scribble(NULL) => NULL NULL -1.0
                    lent_words(array(1, NULL)), lent_at(array('a', 'b'), 1), lent_at(array(array(1)), 0) => 1,null,2 b [1]
                    lent_has(array(1, NULL), 1), lent_has(array(1, NULL), NULL), lent_has(array(1), 2) => true true false
                    lent_get(map(1, 'a'), 1), lent_get(map(1, 'a'), 1L), lent_get(map(1L, 'a'), 2L) => a true a true null false
                    lent_get(map(1.50, 'a'), 1.5), lent_get(map('', NULL), ''), lent_get(map('😀', 1), '😀') => a true null true 1 true
                    lent_get(map('a', 1, 'b', 2), k) FROM (SELECT explode(array('b', 'c', 'a')) k) t => 2 true; null false; 1 true
                    copied_others(split('a b c', ' ')), lent_count(array(1, NULL, 1), 1) => 2 2
                    lent_odd(map('?', 1, CAST(unhex('FF') AS string), 2)) => null 2 null 1
                    """)
    void givesWhatACopyWould(String select, String rows, Fixtures fixtures) {
        assertThat(String.join("; ", fixtures.sql("SELECT " + select)).replace('\t', ' '))
                .isEqualTo(rows);
    }

    @ParameterizedTest
    @ValueSource(strings = {"TEXTFILE", "ORC", "PARQUET", "RCFILE"})
    void readsEachFormat(String format, Fixtures fixtures) {
        assertThat(fixtures.sql("""
                        CREATE TABLE lent_%1$s STORED AS %1$s AS
                        SELECT array(1L, 2L) AS xs, map('a', 1L) AS m UNION ALL SELECT IF(1 = 0, array(1L), NULL), IF(1 = 0, map('a', 1L), NULL);
                        SELECT lent_sum(xs), lent_words(xs), lent_get(m, 'a'), lent_pairs(m) FROM lent_%1$s
                        """.formatted(format)))
                .containsExactlyInAnyOrder("3\t1,2,2\t1 true\ta1a1", "NULL\tNULL\tNULL\tNULL");
    }

    @Test
    void emitsRowsWhileLaterOperatorsReadTheSameColumn(Fixtures fixtures) {
        assertThat(fixtures.sql("""
                        CREATE TABLE lent_binary STORED AS RCFILE AS SELECT array(1L, 2L) AS xs, map('a', 1L, 'b', 2L) AS m;
                        SELECT k, x, map_keys(m), sort_array(xs) FROM lent_binary
                        LATERAL VIEW copied_rows(m) ks AS k LATERAL VIEW lent_rows(xs) ns AS x
                        """))
                .map(row -> row.replace("\t[\"a\",\"b\"]\t[1,2]", ""))
                .containsExactlyInAnyOrder("a\t1", "a\t2", "b\t1", "b\t2");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '^', textBlock = """
                    lent_at(array(1), 1) => IndexOutOfBoundsException
                    lent_sum(array(1, NULL)) => holds a NULL
                    lent_days(array('soon')) => argument 'xs'
                    """)
    void failsAsACopyWould(String call, String message, Fixtures fixtures) {
        assertThatThrownBy(() -> fixtures.select(call)).hasMessageContaining(message);
    }
}
