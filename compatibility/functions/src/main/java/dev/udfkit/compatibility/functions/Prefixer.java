package dev.udfkit.compatibility.functions;

import dev.udfkit.annotation.Constant;
import dev.udfkit.annotation.ScalarFunction;

public final class Prefixer {
    private final String prefix;

    public Prefixer(@Constant String word, @Constant int number) {
        prefix = word + number;
    }

    @ScalarFunction("prefixed")
    public String apply(String text) {
        return prefix + text;
    }
}
