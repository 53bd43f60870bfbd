package demo;

import static dev.udfkit.harness.UdfAssertions.assertThatFunction;

import org.junit.jupiter.api.Test;

class GreetingsTest {
    @Test
    void greets() {
        assertThatFunction(GreetUdf.class).given("Ann").returns("Hello Ann");
    }
}
