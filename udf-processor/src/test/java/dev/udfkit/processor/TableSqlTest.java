package dev.udfkit.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Fixtures.Resolver.class)
class TableSqlTest {
    private static final String TEXTS =
            "(SELECT stack(3, 1, 'a - b', 2, '', 3, CAST(NULL AS string)) AS (id, body)) texts";

    private final Fixtures fixtures;

    TableSqlTest(Fixtures fixtures) {
        this.fixtures = fixtures;
    }

    @Test
    void namesColumnsAfterTheRecord() {
        assertThat(fixtures.sql("SELECT id, t.position, t.word FROM " + TEXTS + " LATERAL VIEW tokens(body) t"))
                .containsExactly("1\t0\ta", "1\t1\tNULL", "1\t2\tb");
    }

    @Test
    void keepsRowsWithNoOutputUnderOuter() {
        assertThat(fixtures.sql("SELECT id, word FROM " + TEXTS + " LATERAL VIEW OUTER tokens(body) t"))
                .containsExactly("1\ta", "1\tNULL", "1\tb", "2\tNULL", "3\tNULL");
    }

    @Test
    void takesIterablesStreamsAndPrimitiveConsumers() {
        assertThat(fixtures.sql("SELECT items(array(struct(1), NULL))")).containsExactly("{\"col1\":1}", "NULL");
        assertThat(fixtures.sql("SELECT pieces('a,b', ',')")).containsExactly("a", "b");
        assertThat(fixtures.sql("SELECT up_to(2, 4)")).containsExactly("2", "3");
        assertThat(fixtures.sql("SELECT up_to(5000)"))
                .containsExactlyElementsOf(
                        IntStream.range(0, 5000).mapToObj(String::valueOf).toList());
    }

    @Test
    void failsEvenIfTheFunctionSwallowsALaterOperatorsException() {
        assertThatThrownBy(() -> fixtures.sql("SELECT parse_int(col) FROM (SELECT careless('x')) t"))
                .hasStackTraceContaining("NumberFormatException");
    }
}
