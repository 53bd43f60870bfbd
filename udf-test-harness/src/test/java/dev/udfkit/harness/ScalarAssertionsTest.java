package dev.udfkit.harness;

import static dev.udfkit.harness.UdfAssertions.assertThatFunction;
import static dev.udfkit.harness.UdfAssertions.constant;
import static dev.udfkit.harness.UdfAssertions.nullOf;
import static dev.udfkit.harness.UdfAssertions.row;
import static dev.udfkit.harness.UdfAssertions.typed;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.udfkit.harness.specimens.Breaks;
import dev.udfkit.harness.specimens.CollectionFunctions;
import dev.udfkit.harness.specimens.Means;
import dev.udfkit.harness.specimens.NumberFunctions;
import dev.udfkit.harness.specimens.PairFunctions;
import dev.udfkit.harness.specimens.TextFunctions;
import dev.udfkit.harness.specimens.TextFunctions.Shout;
import dev.udfkit.harness.value.Typed;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedExpressions;
import org.apache.hadoop.hive.ql.exec.vector.expressions.StringLower;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFLower;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFOPPlus;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFStruct;
import org.apache.hadoop.io.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.opentest4j.AssertionFailedError;

class ScalarAssertionsTest {
    record Size(double width, double height) {}

    /** Its vector class does something else. */
    @VectorizedExpressions(StringLower.class)
    public static class WronglyVectorized extends Shout {}

    @Test
    void checksAResultAndItsType() {
        assertThatFunction(Shout.class).given("hello").returns("HELLO!").hasResultType("string");
        assertThatFunction(Shout.class).given(typed("varchar(4)", "hello")).returns("HELL!");
        assertThatFunction(TextFunctions.Repeat.class).given("ab", 2).returns("abab");
        assertThatFunction(NumberFunctions.Halves.class).given(1).within(0.1).returns(0.45);
        assertThatFunction(NumberFunctions.Doubles.class)
                .given(new BigDecimal("9.50"))
                .returns(19)
                .hasResultType("DECIMAL(4, 2)");
        assertThatFunction(CollectionFunctions.Area.class).given(new Size(2, 3)).returns(6);
        assertThatFunction(TextFunctions.Words.class)
                .given("b a b")
                .inAnyOrder()
                .returns(List.of("b", "a"));
        assertThatFunction(GenericUDFStruct.class).given(1, List.of("a")).returns(row(1, List.of("a")));
        assertThatFunction(TextFunctions.Salts.class)
                .given("a")
                .result()
                .asString()
                .hasSize(37);
    }

    @Test
    void showsTheCallAndBothValues() {
        assertThatThrownBy(() -> assertThatFunction(Shout.class)
                        .as("greeting")
                        .given("a")
                        .returns("NULL"))
                .isInstanceOf(AssertionFailedError.class)
                .hasMessageContainingAll(
                        "[greeting]", "Shout on ('a') as (string)", "expected: 'NULL'", "but was: 'A!'");
        assertThatThrownBy(() -> assertThatFunction(Shout.class).given("100%").hasResultType("int"))
                .hasMessageContainingAll("'100%'", "but was: string");
        assertThatThrownBy(() -> assertThatFunction(CollectionFunctions.Reverses.class)
                        .given(List.of(1, 2))
                        .returns(List.of(1, 2)))
                .hasMessageContaining("but was: array(2, 1)");
    }

    @Test
    void findsATypeForWhatJavaLeavesUntyped() {
        assertThatFunction(Shout.class).given((Object) null).returnsNull();
        assertThatFunction(Shout.class).given(nullOf("void")).returnsNull();
        assertThatFunction(TextFunctions.Repeat.class).given(null, null).returns(null);
        assertThatFunction(CollectionFunctions.Holds.class).given(List.of(), 1).returns(false);
        assertThatFunction(CollectionFunctions.Holds.class).given(null, "a").returnsNull();
    }

    @Test
    void passesConstantsWhereTheyAreNeeded() {
        assertThatFunction(PairFunctions.RefusesAColumn.class)
                .given("abc", constant("b"))
                .returns(true);
        assertThatFunction(PairFunctions.RefusesAColumn.class).given("abc", "x").returns(false);
    }

    @Test
    void checksRefusalsAndExceptions() {
        assertThatFunction(Shout.class).rejectsTypes("int").rejectsTypes().acceptsTypes("char(3)");
        assertThatFunction(Shout.class).given(1).isRejected().hasMessageContaining("cannot take int");
        assertThatFunction(TextFunctions.TicketNumber.class).given("x").failsWith(HiveException.class, "not a ticket");

        assertThatThrownBy(() -> assertThatFunction(Shout.class).rejectsTypes("string"))
                .hasMessageContaining("accepts them");
        assertThatThrownBy(() -> assertThatFunction(Shout.class).acceptsTypes("int"))
                .hasMessageContaining("cannot take int");
        assertThatThrownBy(() -> assertThatFunction(TextFunctions.IndexesBeforeCounting.class)
                        .rejectsTypes())
                .hasMessageContaining("ArrayIndexOutOfBounds");
        assertThatThrownBy(() -> assertThatFunction(Shout.class).given("a").fails())
                .hasMessageContaining("gives 'A!'");
        assertThatThrownBy(() -> assertThatFunction(TextFunctions.TicketNumber.class)
                        .given("x")
                        .failsWith(HiveException.class, "other"))
                .hasMessageContaining("not a ticket");
        assertThatThrownBy(() -> assertThatFunction(TextFunctions.TicketNumber.class)
                        .given("x")
                        .returns(1))
                .hasRootCauseInstanceOf(HiveException.class);
    }

    @ParameterizedTest
    @ValueSource(
            classes = {
                TextFunctions.CastsToText.class,
                TextFunctions.CastsToString.class,
                TextFunctions.ReturnsStringForText.class,
                TextFunctions.DecodesTheWholeBuffer.class,
                TextFunctions.KeepsALambda.class,
                TextFunctions.SetsUpOnlyOnce.class,
                TextFunctions.NeedsConfigure.class,
                TextFunctions.ReadsTheSessionInATask.class,
                TextFunctions.SaltsInSecret.class
            })
    void oneAssertionCoversEveryRepresentationAndLifecycle(Class<?> function) {
        assertThatThrownBy(() -> assertThatFunction(function).given("hello").result())
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining(
                        function.getAnnotation(Breaks.class).value().id());
    }

    @Test
    void aLawCanBeWaived() {
        assertThatFunction(TextFunctions.KeepsALambda.class)
                .waiving("plan-serialization", "runs only in a fetch")
                .given("a")
                .result()
                .isNotNull();
    }

    @Test
    void runsTheVectorizedPath() {
        assertThatFunction(GenericUDFLower.class).given("ABC").returns("abc");
        assertThatFunction(GenericUDFOPPlus.class).given(2L, 3L).returns(5);

        assertThatThrownBy(() ->
                        assertThatFunction(WronglyVectorized.class).given("Ab").returns("AB!"))
                .hasMessageContaining("vectorized over a column batch, it gives 'ab', not 'AB!'");
    }

    @Test
    void comparesTwoFunctions() {
        assertThatFunction(Shout.class).agreesWith(TextFunctions.ReusesItsResult.class);
        assertThatFunction(NumberFunctions.SimplyHalves.class).agreesWith(NumberFunctions.Halves.class);

        assertThatThrownBy(() -> assertThatFunction(Shout.class).agreesWith(TextFunctions.Configurable.class))
                .hasMessageContaining("for ('a') as (string), in Configurable it gives 'a!', not 'A!'");
        assertThatThrownBy(() -> assertThatFunction(Shout.class).agreesWith(NumberFunctions.Halves.class))
                .hasMessageContaining("no call was found that both accept");
    }

    @Test
    void namesMistakesInTheTest() {
        assertThatThrownBy(() -> assertThatFunction(String.class)).hasMessageContaining("name the generated class");
        assertThatThrownBy(() -> assertThatFunction(Means.Mean.class)).hasMessageContaining("assertThatAggregate");
        assertThatThrownBy(() -> assertThatFunction(Shout.class).given(new Text("a")))
                .hasMessageContaining("has no Hive type");
        assertThatThrownBy(() -> typed("strng", "a")).hasMessageContaining("'strng' is not a Hive type");
    }

    @Property(tries = 40, seed = "1")
    void takesGeneratedValues(@ForAll("nestedArrays") Typed array) {
        List<?> reversed = array.value() instanceof List<?> list ? new ArrayList<>(list) : null;
        if (reversed != null) {
            Collections.reverse(reversed);
        }
        assertThatFunction(CollectionFunctions.Reverses.class).given(array).returns(reversed);
    }

    @Provide
    Arbitrary<Typed> nestedArrays() {
        return HiveArbitraries.typed("array<struct<at:timestamp,tags:map<string,decimal(10,2)>>>");
    }
}
