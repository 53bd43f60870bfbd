package dev.udfkit.examples;

import static dev.udfkit.harness.UdfAssertions.assertThatFunction;
import static dev.udfkit.harness.UdfAssertions.assertThatTableFunction;
import static dev.udfkit.harness.UdfAssertions.row;
import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TextFunctionsTest {
    @Test
    void clips() {
        assertThatFunction(ClipUdf.class).given("hello", 2).returns("he");
        assertThatFunction(ClipUdf.class).given("😀😀", 1).returns("😀");
        assertThatFunction(ClipUdf.class).given("hello", -1).returns("");
    }

    @Test
    void addsTheSuffixOnlyAfterACut() {
        assertThatFunction(ClipUdf.class).given("hello", 2, "...").returns("he...");
        assertThatFunction(ClipUdf.class).given("hello", 5, "...").returns("hello");
    }

    @Test
    void findsWords() {
        assertThatTableFunction(TokensUdtf.class).given("a b").emits(row(0, "a"), row(1, "b"));
        assertThatTableFunction(TokensUdtf.class).given(" It's café!").emits(row(0, "It's"), row(1, "café"));
    }

    @Test
    void matchesAnyPart() {
        assertThatFunction(MatchesUdf.class).given("order 66", "[0-9]+").returns(true);
    }

    /** A function is a plain method too, so its logic needs no Hive to test. */
    @Property(tries = 200, seed = "1")
    void editDistanceIsSymmetricAndCountsAddedText(@ForAll String text, @ForAll String other) {
        assertThat(TextFunctions.editDistance(text, other)).isEqualTo(TextFunctions.editDistance(other, text));
        assertThat(TextFunctions.editDistance(text, text + other)).isEqualTo(other.codePointCount(0, other.length()));
    }
}
