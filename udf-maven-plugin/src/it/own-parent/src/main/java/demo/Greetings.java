package demo;

import dev.udfkit.annotation.Example;
import dev.udfkit.annotation.ScalarFunction;

public final class Greetings {
    private Greetings() {}

    /** Greets someone. */
    @ScalarFunction("greet")
    @Example(call = "greet('Ann')", result = "Hello Ann")
    public static String greet(String name) {
        return "Hello " + name;
    }
}
