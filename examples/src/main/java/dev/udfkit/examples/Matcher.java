package dev.udfkit.examples;

import dev.udfkit.annotation.Constant;
import dev.udfkit.annotation.Example;
import dev.udfkit.annotation.ScalarFunction;
import java.util.regex.Pattern;

public final class Matcher {
    private final Pattern pattern;

    /** Runs once for each task, not for each row. */
    public Matcher(@Constant String regex) {
        pattern = Pattern.compile(regex);
    }

    /** Tells whether a Java regular expression matches any part of a text. */
    @ScalarFunction("matches")
    @Example(call = "matches('order 66', '[0-9]+')", result = "true")
    @Example(call = "matches('order 66', '^[0-9]+$')", result = "false")
    public boolean test(String text) {
        return pattern.matcher(text).find();
    }
}
