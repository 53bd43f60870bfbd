package dev.udfkit.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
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
                    same_flags(named_struct('x_pos', 1, 'is_open', true)) => {"x_pos":1,"is_open":true}
                    hashed(array(2, 1), map(2, 0, 1, 0)) => [2, 1] {2=0, 1=0}
                    lat_of(named_struct('lat', 1, 'm_lon', 2)) => 1
                    labelled(array(1), 'a') => [1]
                    ten() => 10.0
                    tens() => [10]
                    adopted(w) FROM (SELECT explode(array('bb', 'aaa', 'c')) w) t => {all=[c, bb, aaa]} c {c=2, bb=0, aaa=1}
                    one_decimal() => 1.0
                    indexed(map('a', 1)) => 0 {"a":1}; NULL NULL
                    offset_by(1, 2), offset_by(1, NULL) => 3 -1
                    joined(), joined(w) FROM (SELECT explode(array('a', 'a')) w) t => .. {}  {Indexed[index=0, value=a]=[RED]}
                    """)
    void works(String select, String rows, Fixtures fixtures) {
        assertThat(String.join("; ", fixtures.sql("SELECT " + select)).replace('\t', ' '))
                .isEqualTo(rows);
    }

    @Test
    void refusesToGuessAComparatorThatDidNotTravel(Fixtures fixtures) {
        assertThatThrownBy(() -> fixtures.select("adopted('a')")).hasMessageContaining("a comparator cannot travel");
    }
}
