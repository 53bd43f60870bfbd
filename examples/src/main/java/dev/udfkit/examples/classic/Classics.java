package dev.udfkit.examples.classic;

import dev.udfkit.annotation.Example;
import dev.udfkit.annotation.ScalarFunction;
import java.util.List;

/** All that {@link HandWrittenGreeting} and {@link HandWrittenHolds} do, and vectorized where Hive allows. */
public final class Classics {
    private Classics() {}

    /** Greets someone by name. */
    @ScalarFunction("greet")
    @Example(call = "greet('Ada')", result = "Hello, Ada!")
    public static String greet(String name) {
        return "Hello, " + name + "!";
    }

    /** Tells whether an array holds a string. */
    @ScalarFunction("holds")
    @Example(call = "holds(array('a', 'b'), 'b')", result = "true")
    public static boolean holds(List<String> values, String wanted) {
        return values.contains(wanted);
    }
}
