package dev.udfkit.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(Fixtures.Resolver.class)
class KeptTextTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "inherited",
                "object",
                "comparable",
                "list",
                "wildcard",
                "raw",
                "lambda",
                "subclass",
                "interface",
                "record",
                "superclass"
            })
    void copiesForAnObjectThatCouldKeepIt(String place, Fixtures fixtures) {
        // upper writes each result over the last.
        assertThat(fixtures.sql(
                        "SELECT keeps_%s(upper(x)) FROM (SELECT explode(array('a', 'b', 'c')) x) t".formatted(place)))
                .containsExactly("NULL", "A", "B");
    }

    @Test
    void showsAViewToAnObjectThatCouldNot(Fixtures fixtures) throws IOException {
        assertThat(fixtures.project().read("fixtures/ViewsTextUdf.java"))
                .contains("UTF8")
                .doesNotContain("UTF8_COPY");
    }
}
