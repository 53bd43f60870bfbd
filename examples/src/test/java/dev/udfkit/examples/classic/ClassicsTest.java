package dev.udfkit.examples.classic;

import static dev.udfkit.harness.UdfAssertions.assertThatFunction;

import java.util.Arrays;
import java.util.List;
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
}
