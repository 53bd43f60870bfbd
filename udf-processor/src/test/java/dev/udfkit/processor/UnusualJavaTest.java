package dev.udfkit.processor;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@ExtendWith(Fixtures.Resolver.class)
class UnusualJavaTest {
    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '^', textBlock = """
                    same_derived(named_struct('first', 1, 'n', 2)) => {"first":"1","n":2}
                    first_of(NULL, 2, 3.5), first_of() => 2.0 NULL
                    count_bytes(1Y, 2Y) => 2
                    same_enum_map(map('GREEN', binary('a'))) => {"GREEN":a}
                    one_decimal() => 1.0
                    indexed(map('a', 1)) => 0 {"a":1}; NULL NULL
                    offset_by(1, 2), offset_by(1, NULL) => 3 -1
                    joined(), joined(w) FROM (SELECT explode(array('a', 'a')) w) t => .. {}  {Indexed[index=0, value=a]=[RED]}
                    """)
    void works(String select, String rows, Fixtures fixtures) {
        assertThat(String.join("; ", fixtures.sql("SELECT " + select)).replace('\t', ' '))
                .isEqualTo(rows);
    }
}
