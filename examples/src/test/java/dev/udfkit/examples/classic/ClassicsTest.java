package dev.udfkit.examples.classic;

import static dev.udfkit.harness.UdfAssertions.assertThatFunction;

import dev.udfkit.harness.FunctionContract;
import dev.udfkit.harness.HiveArbitraries;
import dev.udfkit.harness.value.Typed;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class ClassicsTest {
    @Test
    void bothFormsGreet() {
        for (Class<?> function : List.of(GreetUdf.class, HandWrittenGreeting.class)) {
            assertThatFunction(function).given("Ada").returns("Hello, Ada!");
        }
    }

    @Test
    void bothFormsSearchPastANull() {
        for (Class<?> function : List.of(HoldsUdf.class, HandWrittenHolds.class)) {
            assertThatFunction(function)
                    .given(Arrays.asList("a", null, "b"), "b")
                    .returns(true);
            assertThatFunction(function).given(List.of("a"), "b").returns(false);
        }
    }

    @Test
    void theAnnotatedFormCanReplaceTheHandWrittenOne() {
        FunctionContract.of(HandWrittenGreeting.class).verify();
        assertThatFunction(HandWrittenGreeting.class).agreesWith(GreetUdf.class);
    }

    @Property(tries = 20, seed = "1")
    void findsWhatJavaFinds(@ForAll("lists") Typed list) {
        Boolean expected = list.value() instanceof List<?> items ? items.contains("a") : null;
        assertThatFunction(HoldsUdf.class).given(list, "a").returns(expected);
    }

    @Provide
    Arbitrary<Typed> lists() {
        return HiveArbitraries.typed("array<string>");
    }
}
